#ifdef cl_intel_subgroups
#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#else
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
__kernel void k(__global int *p) { p[0] = sub_group_reduce_add(p[0]); }
