#pragma OPENCL EXTENSION cl_khr_fp64 : enable
__kernel void k(__global float *p) { p[0] *= 0.1; }
