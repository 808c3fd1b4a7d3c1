__kernel void k(__global float *p) { p[0] *= 0.5h; } // want: fp16-unguarded "0.5h"
