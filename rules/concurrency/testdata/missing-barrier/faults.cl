__kernel void neighbours(__global int *data, __local int *tile)
{
    int me = get_local_id(0);
    tile[me] = data[get_global_id(0)];
    mem_fence(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = tile[me + 1]; // want: missing-barrier "work-item 0 reads element 1 of 'tile', which work-item 1 writes"
}

__kernel void two_tiles_one_barrier(__global int *data, __local int *a, __local int *b)
{
    int me = get_local_id(0);
    a[me] = b[me] = data[get_global_id(0)];
    int x = a[0]; // want: missing-barrier
    data[get_global_id(0)] = x + b[0];
}

__kernel void lock_step(__global float *data, volatile __local float *part)
{
    int me = get_local_id(0);
    part[me] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 32) {
        part[me] += part[me + 32];
        part[me] += part[me + 16]; // want: missing-barrier
        part[me] += part[me + 8];
        part[me] += part[me + 4];
        part[me] += part[me + 2];
        part[me] += part[me + 1];
    }
    if (me == 0)
        data[get_global_id(0)] = part[0];
}

__kernel void in_one_statement(__local int *sums)
{
    int me = get_local_id(0);
    if (me > 0)
        sums[me] += sums[me - 1]; // want: missing-barrier "read into a variable"
}

__kernel void cleared_beside_atomics(__global int *out)
{
    __local int count;
    if (get_local_id(0) == 0)
        count = 0;
    atomic_inc(&count); // want: missing-barrier "work-item 1 atomically updates 'count', which work-item 0 writes"
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = count;
}

__kernel void cleared_by_all(__global int *out)
{
    __local int count;
    count = 0;
    atomic_inc(&count); // want: missing-barrier
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = count;
}

__kernel void copy_not_awaited(__global const int *in, __global int *out, __local int *tile)
{
    event_t copied = async_work_group_copy(tile, in, 64, 0);
    out[get_global_id(0)] = tile[get_local_id(0)]; // want: missing-barrier "an async copy writes.*wait_group_events"
    wait_group_events(1, &copied);
}

__kernel void other_widths(__global float4 *out, __local float *tile)
{
    int me = get_local_id(0);
    tile[me] = me;
    out[get_global_id(0)] = ((__local float4 *)tile)[me / 4]; // want: missing-barrier
}

__kernel void sub_group_barrier_is_too_narrow(__global int *out, __local int *part)
{
    if (get_sub_group_local_id() == 0)
        part[get_sub_group_id()] = get_global_id(0);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = part[0]; // want: missing-barrier "work-item 32 reads"
}

#define BUMP(x) atomic_inc(&(x))

__kernel void reported_where_the_macro_is_used(void)
{
    __local int count;
    if (get_local_id(0) == 0)
        count = 0;
    BUMP(count); // want: missing-barrier
}

__kernel void reset_or_count(__global const int *in, __local int *run)
{
    if (in[get_global_id(0)])
        atomic_inc(run);
    else
        *run = 0; // want: missing-barrier "atomically updates"
}
