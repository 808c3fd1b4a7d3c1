// After https://github.com/arrayfire/arrayfire/pull/3535: a helper that ORs a flag over the work-group ended with a
// read, so the next round of its caller's loop could overwrite the flag first.
static int anyone(__local int *votes)
{
    const int me = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = get_local_size(0) / 2; span > 0; span /= 2) {
        if (me < span)
            votes[me] |= votes[me + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    const int outcome = votes[0];
#if FIXED
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    return outcome;
}

__kernel void spread(__global int *marks, __local int *votes)
{
    int level = marks[get_global_id(0)];
    for (int busy = 1; busy; busy = anyone(votes)) {
        level /= 2;
        votes[get_local_id(0)] = level > 0; // want: missing-barrier
    }
    marks[get_global_id(0)] = level;
}
