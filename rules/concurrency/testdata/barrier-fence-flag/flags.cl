__kernel void global_data(__global int *shelf, __global int *out)
{
    size_t me = get_local_id(0);
    shelf[me] = me;
    barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-fence-flag "does not fence __global memory"
    out[me] = shelf[me ^ 1];
}

__kernel void local_data(__global int *out, __local int *tile)
{
    size_t me = get_local_id(0);
    tile[me] = me;
    barrier(CLK_GLOBAL_MEM_FENCE); // want: barrier-fence-flag "does not fence __local memory, yet work-item 0 reads element 1"
    out[get_global_id(0)] = tile[me ^ 1];
}

__kernel void nothing(__global int *out, __local int *tile)
{
    size_t me = get_local_id(0);
    tile[me] = me;
    barrier(0); // want: barrier-fence-flag "pass 'CLK_LOCAL_MEM_FENCE'"
    out[get_global_id(0)] = tile[me ^ 1];
    barrier(0); // want: barrier-fence-flag "which the kernel writes"
}

#define LOCAL_SYNC barrier(CLK_LOCAL_MEM_FENCE)

__kernel void in_a_macro(__global int *shelf, __global int *out)
{
    shelf[get_local_id(0)] = get_local_id(0);
    LOCAL_SYNC; // want: barrier-fence-flag
    out[get_local_id(0)] = shelf[0];
}

__kernel void only_pacing(__global int *data)
{
    barrier(0);
    data[get_global_id(0)]++;
}

__kernel void read_then_written_back(__global int *data, __local int *tile)
{
    size_t me = get_local_id(0);
    tile[me] = data[me];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[me ^ 1] = tile[me ^ 2];
}

__kernel void a_later_barrier_fences(__global int *shelf, __global int *out)
{
    shelf[get_local_id(0)] = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[get_local_id(0)] = shelf[0];
}

__kernel void flags_from_the_host(__global int *out, __local int *tile)
{
    tile[get_local_id(0)] = get_local_id(0);
    barrier(FENCE);
    out[get_global_id(0)] = tile[0];
}
