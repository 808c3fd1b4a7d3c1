#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)

__kernel void under_an_id(void)
{
    int me = get_local_id(0), pair = me / 2;
    if (pair < 8)
        barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence "work-group reach this barrier: it depends on 'pair < 8'"
}

__kernel void in_both_arms(void)
{
    if (get_local_id(0) & 1)
        SYNC(); // want: barrier-divergence
    else
        SYNC();
}

__kernel void inside_a_guard(uint n)
{
    if (get_global_id(0) < n)
        SYNC(); // want: barrier-divergence
}

__kernel void under_data(__global const float4 *in)
{
    float4 x = in[get_global_id(0)];
    if (x.w > 0)
        SYNC(); // want: barrier-divergence
}

__kernel void under_a_ticket(__global int *next)
{
    if (atomic_inc(next) < 100)
        SYNC(); // want: barrier-divergence
}

__kernel void through_control(int n)
{
    int leader = 0;
    if (get_local_id(0) == 0)
        leader = 1;
    if (leader)
        SYNC(); // want: barrier-divergence
}

__kernel void in_a_switch(void)
{
    switch (get_local_id(0) % 3) {
    case 0:
        SYNC(); // want: barrier-divergence
        break;
    }
    SYNC();
}

__kernel void after_a_return(void)
{
    if (get_local_id(0) != 0)
        return;
    SYNC(); // want: barrier-divergence "some return first"
    SYNC();
}

__kernel void after_a_border_test(int width)
{
    int x = get_global_id(0);
    if (x < 1 || x >= width - 1)
        return;
    SYNC(); // want: barrier-divergence "some return first"
}

__kernel void after_a_goto(void)
{
    if (get_local_id(0) > 7)
        goto done;
    SYNC(); // want: barrier-divergence "some take a 'goto'"
done:
    SYNC();
}

__kernel void an_async_copy(__global const int *in, __local int *tile)
{
    event_t copied;
    if (get_local_id(0) == 0)
        copied = async_work_group_copy(tile, in, 64, 0); // want: barrier-divergence "this 'async_work_group_copy'"
    wait_group_events(1, &copied);
}

__kernel void one_member_differs(int n)
{
    struct { int me, rounds; } state = {get_local_id(0), n};
    int2 at = (int2)(get_global_id(0), get_group_id(0));
    if (state.rounds > 2 && at.y == 0)
        SYNC();
    if (state.me > 2)
        SYNC(); // want: barrier-divergence
}

__kernel void all_agree(__global const int *counts, __local int *flag, int n)
{
    size_t me = get_local_id(0);
    if (get_group_id(0) >= n || counts[get_group_id(0)] == 0)
        return;
    if (n > 3 && get_local_size(0) > 32 && *flag)
        SYNC();
    if (get_global_id(0) - me < n && get_global_id(0) / get_local_size(0) > 0)
        SYNC();
    if (me < get_local_size(0) && get_global_id(0) < get_global_size(0))
        SYNC();
    int i = me;
    i = n;
    if (i > 0)
        SYNC();
    if (0 && me)
        SYNC();
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void stated_size(void)
{
    if (get_local_id(0) < 64 && get_local_id(1) == 0)
        SYNC();
    if (get_global_id(0) / 64 == 3 || get_global_id(0) >= 1024)
        SYNC();
    if (get_local_id(0) < 63)
        SYNC(); // want: barrier-divergence
    if (get_local_id(0) != 37)
        SYNC(); // want: barrier-divergence
}

__kernel void whole_tiles(int n)
{
    int first = get_group_id(0) * 64 + get_local_id(0) * 4, whole = n / 64 * 64;
    if (first < whole)
        SYNC();
}

__kernel void checks_the_hardware(void)
{
    int lane;
    __asm__("mov.u32 %0, %%laneid;" : "=r"(lane));
    if (lane != get_local_id(0) % 32)
        return;
    SYNC();
}

__kernel void host_names(int n)
{
    if (GROUP_OF(get_global_id(0)) < n && LIMIT > 2)
        SYNC();
}
