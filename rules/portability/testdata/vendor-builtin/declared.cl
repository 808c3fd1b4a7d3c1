// requires: cl_intel_subgroups
#pragma OPENCL EXTENSION cl_amd_media_ops2 : enable
__kernel void k(__global uint *p) { p[0] = amd_bfe(p[0], 1u, 2u) + intel_sub_group_shuffle(p[1], 1u); }
