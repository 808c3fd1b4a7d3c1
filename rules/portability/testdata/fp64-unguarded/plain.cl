typedef double real; // want: fp64-unguarded warning "'double' needs cl_khr_fp64, which is missing on Adreno"
__kernel void k(__global real *p, __global double4 *q) { p[0] = convert_double(1); }
