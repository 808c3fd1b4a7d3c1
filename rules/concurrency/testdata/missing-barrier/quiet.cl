__kernel void own_elements(__global int *data, __local int *scratch, int n)
{
    __local int *mine = scratch + get_local_id(0) * n;
    for (int i = 0; i < n; i++)
        mine[i] = data[get_global_id(0) * n + i];
    for (int i = 1; i < n; i++)
        mine[i] += mine[i - 1];
    data[get_global_id(0) * n] = mine[n - 1];
}

__kernel void own_members(__global int *out, __local int2 *pairs)
{
    int me = get_local_id(0);
    if (me & 1)
        pairs[me / 2].x = me;
    else
        out[get_global_id(0)] = pairs[me / 2].y;
}

__kernel void one_value_from_all(__global const int *in, __global int *out)
{
    __local int first;
    first = in[get_group_id(0)];
    out[get_global_id(0)] = first;
}

__kernel void regions_of_one_buffer(__global int *data, __local int *scratch, int second)
{
    int me = get_local_id(0);
    scratch[second + me] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    scratch[me] = scratch[second + (me ^ 1)];
}

// It takes groups of 4 by 2 for granted.
__kernel void small_groups(__global int *data, __local int *tile)
{
    int me = get_local_id(1) * 4 + get_local_id(0);
    tile[me] = data[me];
    tile[me + 8] = -data[me];
    tile[me] += tile[me + 8];
}

__kernel void looks_before_an_atomic(__global const int *in, __local int *top)
{
    int x = in[get_global_id(0)];
    if (x > *top)
        atomic_max(top, x);
}

static void add(volatile __local float *sum, float x)
{
    uint old;
    do
        old = as_uint(*sum);
    while (atomic_cmpxchg((volatile __local uint *)sum, old, as_uint(as_float(old) + x)) != old);
}

__kernel void adds_floats(__global const float *in, __local float *sum)
{
    add(sum, in[get_global_id(0)]);
    add(sum, 1);
}

__kernel void under_a_lock(__global const int *in, __local int *lock, __local int *sum)
{
    while (atomic_cmpxchg(lock, 0, 1) != 0)
        ;
    *sum += in[get_global_id(0)];
    atomic_xchg(lock, 0);
}

void wait_for_all(void);

__kernel void unknown_code_may_hold_a_barrier(__global int *data, __local int *tile)
{
    int me = get_local_id(0), x = data[get_global_id(0)];
    tile[me] = x;
    SYNC();
    x += tile[me ^ 1];
    SYNC_ALL;
    tile[me] = x;
    wait_for_all();
    x += tile[me ^ 1];
    x = group_sum(x, tile);
    tile[me] = x;
    FENCE_AND_WAIT
    if (x)
        x += tile[me ^ 1];
    data[get_global_id(0)] = x;
}

__kernel void host_names_may_be_ids(__global int *data, __local int *tile)
{
    tile[LOCAL_ID] += data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (THREAD < 4)
        tile[get_local_id(0)] += tile[get_local_id(0) + 4];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (IS_LEADER)
        tile[0] += get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    tile[SLOT(get_local_id(0))] = tile[0];
}

__kernel void unknown_space_may_be_private(__global int *data)
{
    ALIGNED int sums[4];
    for (int i = 0; i < 4; i++)
        sums[i] = get_local_id(0);
    data[get_global_id(0)] = sums[get_local_id(0) & 3];
}

// Written for a CPU, with one work-item in each group.
__kernel void scratch_of_a_group(__global int *data)
{
    __local int scratch[4];
    int unused = get_local_id(0);
    for (int i = 0; i < 4; i++)
        scratch[i] += data[get_group_id(0) * 4 + i];
    data[get_global_id(0) * 4] = scratch[3];
}

__kernel void never_runs(__local int *tile)
{
    tile[get_local_id(0)] = 1;
    if (0)
        tile[0] += tile[1];
}
