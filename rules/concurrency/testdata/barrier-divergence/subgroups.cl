// options: -cl-std=CL2.0

__kernel void lanes(__global float *data, int n)
{
    float x = data[get_global_id(0)];
    if (get_sub_group_local_id() < n)
        x = sub_group_reduce_add(x); // want: barrier-divergence "of a sub-group reach this 'sub_group_reduce_add'"
    if (x > 0)
        sub_group_barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence
    if (get_sub_group_local_id() & 1)
        x = sub_group_non_uniform_reduce_add(x);
    data[get_global_id(0)] = x;
}

__kernel void whole_sub_groups(__global float *data, int n)
{
    float x = data[get_global_id(0)];
    if (get_sub_group_id() < n)
        x = sub_group_reduce_add(x);
    if (get_local_id(0) / 32 == 1 || get_local_id(0) / get_sub_group_size() == 2)
        x = sub_group_broadcast(x, 0);
    if (sub_group_any(x > 0))
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    if (get_sub_group_id() == 0)
        x = work_group_reduce_max(x); // want: barrier-divergence "of a work-group reach this 'work_group_reduce_max'"
    if (get_local_id(0) >> 5 == 1)
        work_group_barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence
    data[get_global_id(0)] = x;
}

__kernel __attribute__((intel_reqd_sub_group_size(16))) void first_sub_group(__global float *data)
{
    float x = data[get_global_id(0)];
    if (get_local_id(0) < 16)
        x = sub_group_reduce_add(x);
    if (get_local_id(0) < get_max_sub_group_size())
        x = sub_group_reduce_add(x);
    if (get_local_id(0) < 8)
        x = sub_group_reduce_add(x); // want: barrier-divergence
    data[get_global_id(0)] = x;
}
