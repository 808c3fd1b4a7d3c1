__kernel void k(__global const half *in, __global float4 *out) { out[0] = convert_float4(vload4(0, in)); } // want: fp16-unguarded "vload4"
