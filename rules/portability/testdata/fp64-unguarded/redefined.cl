#ifndef cl_khr_fp64
#define double float
#endif
__kernel void k(__global double *p) {}
