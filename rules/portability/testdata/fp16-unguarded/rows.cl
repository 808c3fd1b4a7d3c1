__kernel void k(__global const half (*rows)[4], __global float *out) { out[0] = rows[1][2]; } // want: fp16-unguarded
