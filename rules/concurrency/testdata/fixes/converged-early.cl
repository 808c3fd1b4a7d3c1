// After https://github.com/opencv/opencv/pull/2977: a work-item that had converged broke out of a loop with barriers.
__kernel void refine(__global float2 *points, __local float *moves, int rounds)
{
    const int me = get_local_id(0);
    float2 point = points[get_global_id(0)];
    bool done = false;
    for (int round = 0; round < rounds; round++) {
        done = done || point.x < 0 || point.y < 0;
#if !FIXED
        if (done)
            break;
#endif
        moves[me] = done ? 0 : point.x - point.y;
        barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence
        if (!done)
            point += moves[me ^ 1];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    points[get_global_id(0)] = point;
}
