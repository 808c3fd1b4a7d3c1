// After https://github.com/preda/gpuowl/pull/270: the helper that parts the writes and reads of a shuffle through
// local memory fenced nothing.
void wait_for_all(void)
{
#if FIXED
    barrier(CLK_LOCAL_MEM_FENCE);
#else
    barrier(0); // want: barrier-fence-flag
#endif
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void regroup(__global float *data)
{
    __local float lds[256];
    const uint me = get_local_id(0);
    data += get_group_id(0) * 256;
    for (uint i = 0; i < 4; i++)
        lds[4 * me + i] = data[64 * i + me];
    wait_for_all();
    for (uint i = 0; i < 4; i++)
        data[64 * i + me] = lds[64 * i + me];
}
