#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#if __OPENCL_C_VERSION__ < 200
#define ctz(x) (31 - clz((x) & -(x)))
#endif
typedef struct { int head; } queue_t;
__kernel void k(__global long *big, __global int *p, __global queue_t *q)
{
    atom_add(big, ctz(p[0]));
#if __OPENCL_C_VERSION__ == 200 || defined(__opencl_c_work_group_collective_functions)
    p[1] = work_group_reduce_add(p[1]);
#endif
#if defined(cl_khr_subgroups) || defined(cl_intel_subgroups)
    p[2] = sub_group_reduce_add(p[2]);
#endif
#ifdef cl_khr_subgroup_ballot
    p[3] = sub_group_ballot(1).x + get_sub_group_size();
#endif
#ifdef FAST_REDUCE
    p[4] = sub_group_reduce_add(p[4]);
#endif
#ifndef NO_SUBGROUPS
    p[5] = sub_group_reduce_add(p[5]);
#endif
}
