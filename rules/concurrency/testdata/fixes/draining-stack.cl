// After https://github.com/opencv/opencv/pull/6266: work-items began to pop a local stack while others were still
// reading its height to decide whether to enter the loop.
__kernel void drain(__global const int *seeds, __global int *visited)
{
    __local int height, stack[512];
    const int me = get_local_id(0), size = get_local_size(0);
    stack[me] = seeds[get_global_id(0)];
    if (me == 0)
        height = size;
    barrier(CLK_LOCAL_MEM_FENCE);
    while (height != 0) {
        const int share = height / size + (me < height % size);
#if FIXED
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        for (int i = 0; i < share; i++)
            visited[stack[atomic_dec(&height) - 1]] = 1; // want: missing-barrier
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
