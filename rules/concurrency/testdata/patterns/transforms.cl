static float2 turned(float2 x, float angle)
{
    float c, s = sincos(angle, &c);
    return (float2)(x.x * c - x.y * s, x.x * s + x.y * c);
}

static uint reversed(uint x, uint bits)
{
    uint y = 0;
    for (uint i = 0; i < bits; i++, x >>= 1)
        y = y << 1 | (x & 1);
    return y;
}

__kernel __attribute__((reqd_work_group_size(32, 1, 1)))
void in_place_fft(__global float2 *data)
{
    __local float2 work[64];
    uint me = get_local_id(0);
    data += get_group_id(0) * 64;
    work[reversed(me, 6)] = data[me];
    work[reversed(me + 32, 6)] = data[me + 32];
    for (uint stage = 0; stage < 6; stage++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        uint span = 1 << stage, k = me & (span - 1), low = (me >> stage << (stage + 1)) + k;
        float2 a = work[low], b = turned(work[low + span], -M_PI_F * k / span);
        work[low] = a + b;
        work[low + span] = a - b;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    data[2 * me] = work[2 * me];
    data[2 * me + 1] = work[2 * me + 1];
}

__kernel void self_sorting_fft(__global const float2 *in, __global float2 *out, __local float2 *work)
{
    uint me = get_local_id(0), pairs = get_local_size(0), first = get_group_id(0) * 2 * pairs;
    float2 a = in[first + me], b = in[first + me + pairs];
    for (uint span = 1; span <= pairs; span *= 2) {
        uint k = me % span, to = (me - k) * 2 + k;
        b = turned(b, -M_PI_F * k / span);
        work[to] = a + b;
        work[to + span] = a - b;
        barrier(CLK_LOCAL_MEM_FENCE);
        a = work[me];
        b = work[me + pairs];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[first + me] = a;
    out[first + me + pairs] = b;
}

__kernel void fft_pass(__global const float2 *in, __global float2 *out, int span)
{
    int me = get_global_id(0), k = me & (span - 1), to = ((me - k) << 1) + k;
    float2 a = in[me], b = turned(in[me + get_global_size(0)], -M_PI_F * k / span);
    out[to] = a + b;
    out[to + span] = a - b;
}

__kernel void haar(__global float *data, __local float *work, uint levels)
{
    uint me = get_local_id(0), busy = get_local_size(0);
    work[2 * me] = data[2 * me];
    work[2 * me + 1] = data[2 * me + 1];
    for (uint level = 0; level < levels; level++, busy /= 2) {
        float a, b;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < busy)
            a = work[2 * me], b = work[2 * me + 1];
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        if (me < busy) {
            work[me] = a + b;
            data[busy + me] = a - b;
        }
    }
}
