#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)

__kernel void once_for_each_kernel(int width, int height)
{
    if (get_global_id(0) >= width) // want: barrier-after-guard "sound only if the host never rounds the launch up"
        return;
    if (get_global_id(0) >= height)
        return;
    SYNC();
    SYNC();
}

__kernel void spelled_out(int n)
{
    int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
    if (n <= 4 * i) // want: barrier-after-guard
        return;
    SYNC();
}

__kernel void against_a_host_constant(void)
{
    if (!(get_global_id(0) < COUNT)) // want: barrier-after-guard
        return;
    SYNC();
}

__kernel void after_the_last_barrier(int n)
{
    SYNC();
    if (get_global_id(0) >= n)
        return;
}

// The local size is most likely 1 in the dimension of the guard.
__kernel void a_row_for_each_group(__local int *tile, int height)
{
    if (get_global_id(1) >= height)
        return;
    tile[get_local_id(0)] = 0;
    SYNC();
}

__kernel void a_column_for_each_group(__local int *tile, int width)
{
    if (get_global_id(0) >= width)
        return;
    tile[get_local_id(1)] = 0;
    SYNC();
}

__kernel void a_spelled_out_row(__local int *tile, int height)
{
    if (get_group_id(1) * get_local_size(1) + get_local_id(1) >= height)
        return;
    tile[get_local_id(0)] = 0;
    SYNC();
}

__kernel void rows_shown_to_vary(__local int *tile, int height)
{
    if (get_global_id(1) >= height) // want: barrier-after-guard
        return;
    SYNC();
    tile[get_local_id(1) * 16 + get_local_id(0)] = 0;
}

__kernel __attribute__((reqd_work_group_size(8, 8, 1))) void rows_stated_to_vary(int height, int depth)
{
    if (get_global_id(2) >= depth)
        return;
    if (get_global_id(1) >= height) // want: barrier-after-guard
        return;
    SYNC();
}

__kernel __attribute__((reqd_work_group_size(1, 1, 1))) void alone_in_its_group(int n)
{
    if (get_global_id(0) >= n)
        return;
    SYNC();
}
