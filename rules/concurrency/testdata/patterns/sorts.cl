__kernel void bitonic_by_xor(__global int *data, __local int *keys)
{
    uint me = get_local_id(0), n = get_local_size(0);
    keys[me] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint run = 2; run <= n; run <<= 1) {
        for (uint gap = run >> 1; gap > 0; gap >>= 1) {
            uint other = me ^ gap;
            if (other > me && (keys[me] > keys[other]) == ((me & run) == 0)) {
                int held = keys[me];
                keys[me] = keys[other];
                keys[other] = held;
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
    data[get_global_id(0)] = keys[me];
}

static void order(__local uint *a, __local uint *b, bool rising)
{
    if ((*a > *b) == rising) {
        uint held = *a;
        *a = *b;
        *b = held;
    }
}

#define KEYS 512

__kernel __attribute__((reqd_work_group_size(KEYS / 2, 1, 1)))
void bitonic_by_pairs(__global uint *data)
{
    __local uint keys[KEYS];
    uint me = get_local_id(0);
    data += get_group_id(0) * KEYS + me;
    keys[me] = data[0];
    keys[me + KEYS / 2] = data[KEYS / 2];
    for (uint run = 2; run <= KEYS; run <<= 1) {
        for (uint gap = run / 2; gap > 0; gap >>= 1) {
            barrier(CLK_LOCAL_MEM_FENCE);
            uint low = 2 * me - (me & (gap - 1));
            order(&keys[low], &keys[low + gap], (me & (run / 2)) == 0);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    data[0] = keys[me];
    data[KEYS / 2] = keys[me + KEYS / 2];
}

__kernel void bitonic_pass(__global int *data, uint stage, uint pass)
{
    uint me = get_global_id(0), gap = 1 << (stage - pass);
    uint low = me % gap + me / gap * 2 * gap, high = low + gap;
    int a = data[low], b = data[high];
    bool rising = (me >> stage & 1) == 0;
    data[low] = rising ? min(a, b) : max(a, b);
    data[high] = rising ? max(a, b) : min(a, b);
}

__kernel void bitonic_step(__global int *data, uint gap, uint run)
{
    uint me = get_global_id(0), other = me ^ gap;
    if (other > me && (data[me] > data[other]) == ((me & run) == 0)) {
        int held = data[me];
        data[me] = data[other];
        data[other] = held;
    }
}

__kernel void odd_even(__global float *data, __local float *keys)
{
    int me = get_local_id(0), n = 2 * get_local_size(0);
    vstore2(vload2(get_global_id(0), data), me, keys);
    for (int round = 0; round < n; round++) {
        int i = 2 * me + (round & 1);
        if (i + 1 < n) {
            float a = keys[i], b = keys[i + 1];
            keys[i] = fmin(a, b);
            keys[i + 1] = fmax(a, b);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    vstore2(vload2(me, keys), get_global_id(0), data);
}

__kernel void by_rank(__global int *data, __local int *keys)
{
    int me = get_local_id(0), key = data[get_global_id(0)], rank = 0;
    keys[me] = key;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < get_local_size(0); i++)
        rank += keys[i] < key || (keys[i] == key && i < me);
    barrier(CLK_LOCAL_MEM_FENCE);
    keys[rank] = key;
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = keys[me];
}
