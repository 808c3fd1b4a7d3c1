// options: -cl-std=CL2.0
#pragma OPENCL EXTENSION cl_khr_subgroups : enable

__kernel void two_levels(__global const float *in, __global float *out, __local float *part)
{
    float sum = sub_group_reduce_add(in[get_global_id(0)]);
    if (get_sub_group_local_id() == 0)
        part[get_sub_group_id()] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_sub_group_id() == 0) {
        sum = sub_group_reduce_add(get_sub_group_local_id() < get_num_sub_groups() ? part[get_sub_group_local_id()] : 0);
        if (get_sub_group_local_id() == 0)
            out[get_group_id(0)] = sum;
    }
}

__kernel void all_store(__global const float *in, __global float *out, __local float *part)
{
    part[get_sub_group_id()] = sub_group_reduce_max(in[get_global_id(0)]);
    work_group_barrier(CLK_LOCAL_MEM_FENCE);
    float top = part[0];
    for (uint i = 1; i < get_num_sub_groups(); i++)
        top = fmax(top, part[i]);
    out[get_global_id(0)] = top;
}

__kernel void a_row_each(__global const float *matrix, __global float *out, int rows, int columns)
{
    int row = get_group_id(0) * get_num_sub_groups() + get_sub_group_id();
    if (row >= rows)
        return;
    float sum = 0;
    for (int i = get_sub_group_local_id(); i < columns; i += get_sub_group_size())
        sum += matrix[row * columns + i];
    sum = sub_group_reduce_add(sum);
    if (get_sub_group_local_id() == 0)
        out[row] = sum;
}

__kernel void within_a_sub_group(__global int *data, __local int *all)
{
    __local int *ours = all + get_sub_group_id() * get_max_sub_group_size();
    uint me = get_sub_group_local_id();
    ours[me] = data[get_global_id(0)];
    for (uint span = get_max_sub_group_size() / 2; span > 0; span /= 2) {
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
        if (me < span)
            ours[me] += ours[me + span];
    }
    if (me == 0)
        data[get_global_id(0)] = ours[0];
}

__kernel void scan(__global int *data, __local int *totals)
{
    int sum = sub_group_scan_inclusive_add(data[get_global_id(0)]);
    if (get_sub_group_local_id() == get_sub_group_size() - 1)
        totals[get_sub_group_id()] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = 0; i < get_sub_group_id(); i++)
        sum += totals[i];
    data[get_global_id(0)] = sum;
}

__kernel void collectives(__global float *data, __global float *out)
{
    float x = data[get_global_id(0)];
    while (work_group_any(x > 1))
        x /= work_group_reduce_max(x);
    out[get_group_id(0)] = work_group_reduce_add(x);
}
