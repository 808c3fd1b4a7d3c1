void sync(void) { barrier(CLK_LOCAL_MEM_FENCE); }

void sync_twice(void)
{
    sync();
    sync();
}

int me(void) { return get_local_id(0); }

void locate(int *item, int *group)
{
    *item = get_local_id(0);
    *group = get_group_id(0);
}

void sync_if(int wanted)
{
    if (wanted)
        barrier(CLK_LOCAL_MEM_FENCE); // want: barrier-divergence "depends on 'wanted'"
}

void sync_times(int times)
{
    while (times--)
        sync();
}

void leaves_early(int x)
{
    if (x)
        return;
}

__kernel void through_helpers(int n)
{
    if (me() < n)
        sync_twice(); // want: barrier-divergence "the barrier in 'sync_twice'"
    sync_if(n);
    sync_if(me());
    sync_times(n);
    leaves_early(me());
    sync();
}

__kernel void through_pointers(void)
{
    int item, group;
    locate(&item, &group);
    if (group == 0)
        sync();
    if (item == 0)
        sync(); // want: barrier-divergence
}

// Nothing calls it, so nothing is known of its argument.
void alone(int x)
{
    if (x)
        sync();
    if (get_local_id(0) == 0)
        sync(); // want: barrier-divergence
}

int endless(int x) { return x ? endless(x - get_local_id(0)) : (sync(), 0); } // want: barrier-divergence

__kernel void recursive(int n) { endless(n); }
