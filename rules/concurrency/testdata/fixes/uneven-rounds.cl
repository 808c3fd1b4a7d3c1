// After https://github.com/openmm/openmm/pull/3621: work-items of one group passed different numbers of barriers.
__kernel void pair_forces(__global const float4 *atoms, __global float4 *forces, int tiles)
{
    __local float4 near[GROUP];
    const int me = get_local_id(0);
#if FIXED
    const int first = get_group_id(0) * tiles / get_num_groups(0), end = (get_group_id(0) + 1) * tiles / get_num_groups(0);
#else
    const int warps = get_global_size(0) / 32, warp = get_global_id(0) / 32;
    const int first = warp * tiles / warps, end = (warp + 1) * tiles / warps;
#endif
    const int lane = me & 31, base = me - lane;
    float4 force = 0;
    for (int tile = first; tile < end; tile++) {
        near[me] = atoms[tile * 32 + lane];
        barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence
        for (int i = 0; i < 32; i++)
            force += near[base + i];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    forces[get_global_id(0)] = force;
}
