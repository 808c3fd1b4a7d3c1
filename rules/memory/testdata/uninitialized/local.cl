void load(__local float *tile, __global const float *in) { tile[get_local_id(0)] = in[get_global_id(0)]; }

float fold(__local float *tile)
{
    for (int s = 32; s > 0; s >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (get_local_id(0) < s)
            tile[get_local_id(0)] += tile[get_local_id(0) + s];
    }
    return tile[0];
}

__kernel void faults(__global float *out, __global const uint *in, __local float *scratch)
{
    int lid = get_local_id(0);
    __local float never[64], folded[64], late[64];
    __local uint count, bins[16];
    out[0] = never[lid]; // want: uninitialized "before any work-item writes it"
    out[1] = scratch[lid]; // want: uninitialized "'scratch'"
    if (in[lid])
        atomic_inc(&count); // want: uninitialized "'count'"
    for (int i = lid; i < 100; i += 64)
        atomic_add(bins + in[i] % 16, 1u); // want: uninitialized "'bins'"
    out[2] = fold(folded); // want: uninitialized "read by the called function"
    out[3] = late[lid]; // want: uninitialized
    barrier(CLK_LOCAL_MEM_FENCE);
    late[lid] = 0.0f;
}

__kernel void sound(__global float *out, __global const float *in, __local float *scratch, __local float *moved)
{
    int lid = get_local_id(0);
    __local float helped[64], copied[64], aliased[64], carried[64];
    __local uint count, swapped;
    if (lid == 0) {
        count = 0;
        atomic_xchg(&swapped, 0u);
    }
    load(helped, in);
    event_t done = async_work_group_copy(copied, in, 64, 0);
    wait_group_events(1, &done);
    __local float *mine = aliased + lid;
    *mine = 0.0f;
    scratch[lid] = 0.0f;
    moved += lid;
    *moved = 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[atomic_inc(&count)] = fold(helped) + copied[lid] + aliased[0] + scratch[0] + swapped + moved[1];
    for (int round = 0; round < 4; round++) {
        if (round > 0)
            out[lid] += carried[63 - lid];
        barrier(CLK_LOCAL_MEM_FENCE);
        carried[lid] = in[round];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
