// options: -cl-std=CL3.0
__kernel void k(__global atomic_int *count, __global int *p)
{
    p[0] = ctz(atomic_load_explicit(count, memory_order_relaxed, memory_scope_work_group));
    p[1] = work_group_reduce_add(1); // want: missing-extension warning "__opencl_c_work_group_collective_functions"
#ifdef __opencl_c_subgroups
    p[2] = sub_group_reduce_add((short)1);
    p[3] = sub_group_shuffle(1, 0u); // want: missing-extension "cl_khr_subgroup_shuffle"
#endif
}
