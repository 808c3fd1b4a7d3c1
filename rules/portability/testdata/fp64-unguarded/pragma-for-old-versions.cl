#if __OPENCL_C_VERSION__ < 120
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#include "wide.h"
__kernel void k(__global double *p) {}
