// target: nvidia
__kernel void k(__global int *p)
{
    p[get_global_linear_id()] = work_group_reduce_add(1);
    p[0] = get_sub_group_id(); // want: missing-extension error
}
