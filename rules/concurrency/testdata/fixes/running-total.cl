// After https://github.com/vetter/shoc/issues/30: the last work-item added to a running total that the others were
// still reading.
__kernel void digit_offsets(__global uint *counts, int n, __local uint *scratch)
{
    __local uint before;
    const int me = get_local_id(0);
    before = 0;
    for (int digit = 0; digit < 16; digit++) {
        scratch[me] = me < n ? counts[digit * n + me] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        uint ahead = 0, own = scratch[me];
        for (int i = 0; i < me; i++)
            ahead += scratch[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < n)
            counts[digit * n + me] = before + ahead;
#if FIXED
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        if (me + 1 == n)
            before += ahead + own; // want: missing-barrier
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
