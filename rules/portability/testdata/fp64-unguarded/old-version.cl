// options: -cl-std=CL1.1
#ifdef cl_khr_fp64
__kernel void k(__global double *p) {} // want: fp64-unguarded "never enabled"
#endif
