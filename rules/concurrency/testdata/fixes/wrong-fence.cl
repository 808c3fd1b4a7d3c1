// After https://github.com/KhronosGroup/OpenCL-CTS/pull/348: work-items exchanged global data across a local fence.
__kernel void total(__global const int *in, int n, __global int *parts, __global int *out)
{
    const int me = get_local_id(0), size = get_local_size(0);
    parts[me] = 0;
    for (int i = me; i < n; i += size)
        parts[me] += in[i];
    for (int left = size; left > 1; left = (left + 1) / 2) {
#if FIXED
        barrier(CLK_GLOBAL_MEM_FENCE);
#else
        barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-fence-flag
#endif
        if (me + (left + 1) / 2 < left)
            parts[me] += parts[me + (left + 1) / 2];
    }
    if (me == 0)
        *out = parts[0];
}
