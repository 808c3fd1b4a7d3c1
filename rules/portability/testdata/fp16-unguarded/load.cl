__kernel void k(__global const half *in, __global float *out) { out[0] = *(in + 1); } // want: fp16-unguarded "vload_half"
