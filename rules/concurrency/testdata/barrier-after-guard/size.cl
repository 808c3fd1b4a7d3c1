// local-size: 16, 16

__kernel void rows(int height)
{
    if (get_global_id(1) >= height) // want: barrier-after-guard
        return;
    barrier(CLK_LOCAL_MEM_FENCE);
}
