// After https://github.com/gwoltman/gpuowl/pull/15: only the last team of a work-group reached a barrier.
__kernel __attribute__((reqd_work_group_size(TEAM * TEAMS, 1, 1)))
void hand_on(__global const long *in, __global long *carries, __global int *ready, uint rows)
{
    const uint me = get_local_id(0), row = get_group_id(0);
    const bool last_team = me >= (TEAMS - 1) * TEAM;
#if FIXED
    if (row < rows) {
        if (last_team)
            carries[row * TEAM + me % TEAM] = in[get_global_id(0)];
        barrier(CLK_GLOBAL_MEM_FENCE);
#else
    if (row < rows && last_team) {
        carries[row * TEAM + me % TEAM] = in[get_global_id(0)];
        barrier(CLK_GLOBAL_MEM_FENCE); // want: barrier-divergence
#endif
        if (last_team && me % TEAM == 0)
            atomic_xchg(&ready[row], 1);
    }
}
