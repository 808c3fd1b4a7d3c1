__kernel void k(__global float4 *p) { p[0] = convert_float4(convert_double4(p[1])); } // want: fp64-unguarded "convert_double4"
