__kernel void shared_bins(__global const uchar *pixels, __global uint *bins, uint n)
{
    __local uint counts[256];
    for (uint i = get_local_id(0); i < 256; i += get_local_size(0))
        counts[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_global_id(0); i < n; i += get_global_size(0))
        atomic_inc(&counts[pixels[i]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < 256; i += get_local_size(0))
        atomic_add(&bins[i], counts[i]);
}

__kernel void own_bins(__global const uint *keys, __global uint *bins, __local uint *counts, int each)
{
    int me = get_local_id(0), size = get_local_size(0);
    for (int bin = 0; bin < 16; bin++)
        counts[bin * size + me] = 0;
    for (int i = 0; i < each; i++)
        counts[(keys[get_global_id(0) * each + i] & 15) * size + me]++;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 16) {
        uint sum = 0;
        for (int i = 0; i < size; i++)
            sum += counts[me * size + i];
        bins[get_group_id(0) * 16 + me] = sum;
    }
}

__constant uint substitutions[256] = {1, 2, 3};

static uint mixed(uint x, __local const uint *table) { return table[x & 255] ^ table[x >> 24]; }

__kernel void table_in_local(__global uint *words, uint n)
{
    __local uint table[256];
    for (uint i = get_local_id(0); i < 256; i += get_local_size(0))
        table[i] = substitutions[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    size_t me = get_global_id(0);
    if (me >= n)
        return;
    words[me] = mixed(words[me], table);
}

__kernel void work_queue(__global uint *next, __global float *jobs, uint n)
{
    __local uint job;
    for (;;) {
        if (get_local_id(0) == 0)
            job = atomic_inc(next);
        barrier(CLK_LOCAL_MEM_FENCE);
        uint mine = job;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (mine >= n)
            break;
        jobs[mine * get_local_size(0) + get_local_id(0)] *= 2;
    }
}

__kernel void until_settled(__global int *labels, __local int *now)
{
    __local int changed;
    int me = get_local_id(0);
    now[me] = labels[me];
    do {
        barrier(CLK_LOCAL_MEM_FENCE);
        int left = now[max(me - 1, 0)];
        if (me == 0)
            changed = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (left < now[me]) {
            now[me] = left;
            changed = 1;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (changed);
    labels[me] = now[me];
}

__kernel void last_group_sums(__global const float *in, __global volatile float *parts, __global uint *done, __global float *out)
{
    __local bool last;
    if (get_local_id(0) == 0) {
        parts[get_group_id(0)] = in[get_group_id(0)];
        mem_fence(CLK_GLOBAL_MEM_FENCE);
        last = atomic_inc(done) == get_num_groups(0) - 1;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (last && get_local_id(0) < get_num_groups(0))
        out[get_local_id(0)] = parts[get_local_id(0)];
}
