#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)

__kernel void strided(uint n)
{
    for (uint i = get_local_id(0); i < n; i += get_local_size(0))
        SYNC(); // want: barrier-divergence "different numbers of rounds"
    for (uint i = get_global_id(0); i < n; i += get_global_size(0))
        SYNC(); // want: barrier-divergence
    for (uint i = get_local_id(0); i < 100; i += 64)
        SYNC(); // want: barrier-divergence
    for (uint i = 0; i < get_local_id(0); i++)
        SYNC(); // want: barrier-divergence
}

__kernel void whole_rounds(uint n)
{
    uint i;
    for (i = get_local_id(0); i < 1024; i += 256)
        SYNC();
    for (i = get_local_id(0); i < n * get_local_size(0); i += get_local_size(0))
        SYNC();
    for (i = get_local_id(0); i < ITEMS; i += GROUP)
        SYNC();
    for (i = 0; i < n; i++)
        SYNC();
}

__kernel __attribute__((reqd_work_group_size(128, 1, 1))) void stated_size(void)
{
    for (uint i = get_local_id(0); i < 4096; i += 128)
        SYNC();
    for (uint i = get_local_id(0); i < 4000; i += 128)
        SYNC(); // want: barrier-divergence
}

__kernel void breaks_later(__global const int *in, int n)
{
    for (int i = 0; i < n; i++) {
        SYNC(); // want: barrier-divergence "some take a 'break'"
        if (in[get_global_id(0)] == i)
            break;
    }
    SYNC();
}

__kernel void continues(int n)
{
    for (int i = 0; i < n; i++) {
        SYNC();
        if (get_local_id(0) > i)
            continue;
        SYNC(); // want: barrier-divergence "some take a 'continue'"
    }
}

__kernel void inner_exits_stay_inside(__global const int *in, int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            if (in[j] == get_local_id(0))
                break;
        switch (get_local_id(0)) {
        case 1:
            break;
        }
        do {
            if (get_local_id(0))
                break;
        } while (0);
        SYNC();
    }
}

__kernel void converges(__global float *x)
{
    float error;
    do {
        SYNC(); // want: barrier-divergence
        error = x[get_global_id(0)] /= 2;
    } while (error > 1e-3f);
}

__kernel void differs_from_the_second_round(int n)
{
    for (int left = n; left > 0; left -= get_local_id(0))
        SYNC(); // want: barrier-divergence
}

__kernel void row_lengths(__global const int *starts)
{
    for (int i = starts[get_global_id(0)]; i < starts[get_global_id(0) + 1]; i++)
        SYNC(); // want: barrier-divergence
    for (int i = starts[get_group_id(0)]; i < starts[get_group_id(0) + 1]; i++)
        SYNC();
}
