// requires: cl_khr_fp64
__kernel void k(__global double *p) {}
