#ifdef DOUBLE_SUPPORT
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#endif
#if DEPTH == 6
__kernel void k(__global double *p) {}
#endif
