__kernel void in_place(__global int *data, __local int *sums)
{
    int me = get_local_id(0);
    sums[me] = data[get_global_id(0)];
    for (int step = 1; step < get_local_size(0); step <<= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int left = me >= step ? sums[me - step] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[me] += left;
    }
    data[get_global_id(0)] = sums[me];
}

__kernel void two_buffers(__global float *data, __local float *sums, int n)
{
    int me = get_local_id(0), to = 0, from = 1;
    sums[to * n + me] = me > 0 ? data[me - 1] : 0;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    for (int step = 1; step < n; step *= 2) {
        to = 1 - to;
        from = 1 - to;
        if (me >= step)
            sums[to * n + me] = sums[from * n + me] + sums[from * n + me - step];
        else
            sums[to * n + me] = sums[from * n + me];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    data[me] = sums[to * n + me];
}

__kernel void swapped_pointers(__global const int *in, __global int *out, __local int *a, __local int *b)
{
    uint me = get_local_id(0);
    a[me] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint step = 1; step < get_local_size(0); step <<= 1) {
        b[me] = me >= step ? a[me] + a[me - step] : a[me];
        barrier(CLK_LOCAL_MEM_FENCE);
        __local int *other = a;
        a = b;
        b = other;
    }
    out[get_global_id(0)] = a[me];
}

#define PADDED(i) ((i) + ((i) >> 5))

__kernel void up_and_down(__global const uint *in, __global uint *out, __local uint *tree)
{
    int me = get_local_id(0), n = 2 * get_local_size(0), first = get_group_id(0) * n, reach = 1;
    tree[PADDED(me)] = in[first + me];
    tree[PADDED(me + n / 2)] = in[first + me + n / 2];
    for (int busy = n >> 1; busy > 0; busy >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < busy)
            tree[PADDED(reach * (2 * me + 2) - 1)] += tree[PADDED(reach * (2 * me + 1) - 1)];
        reach *= 2;
    }
    if (me == 0)
        tree[PADDED(n - 1)] = 0;
    for (int busy = 1; busy < n; busy *= 2) {
        reach >>= 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < busy) {
            int left = PADDED(reach * (2 * me + 1) - 1), right = PADDED(reach * (2 * me + 2) - 1);
            uint held = tree[left];
            tree[left] = tree[right];
            tree[right] += held;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    out[first + me] = tree[PADDED(me)];
    out[first + me + n / 2] = tree[PADDED(me + n / 2)];
}

__kernel void with_carry(__global int *data, __local int *sums, int n)
{
    __local int carry;
    int me = get_local_id(0), size = get_local_size(0);
    if (me == 0)
        carry = 0;
    for (int first = 0; first < n; first += size) {
        sums[me] = data[first + me];
        barrier(CLK_LOCAL_MEM_FENCE);
        int sum = carry;
        for (int i = 0; i <= me; i++)
            sum += sums[i];
        data[first + me] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me == size - 1)
            carry = sum;
    }
}

__kernel void compact(__global const int *in, __global int *out, __global int *total, __local int *kept)
{
    __local int count, first;
    int me = get_local_id(0), x = in[get_global_id(0)];
    if (me == 0)
        count = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x > 0)
        kept[atomic_inc(&count)] = x;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 0)
        first = atomic_add(total, count);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < count)
        out[first + me] = kept[me];
}
