__kernel void halving(__global const float *in, __global float *out, __local float *part, uint n)
{
    uint me = get_local_id(0);
    float sum = 0;
    for (size_t i = get_global_id(0); i < n; i += get_global_size(0))
        sum += in[i];
    part[me] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint span = get_local_size(0) / 2; span > 0; span >>= 1) {
        if (me < span)
            part[me] += part[me + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        out[get_group_id(0)] = part[0];
}

__kernel void interleaved(__global const int *in, __global int *out, __local int *part)
{
    int me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    for (int step = 1; step < get_local_size(0); step *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me % (2 * step) == 0)
            part[me] += part[me + step];
    }
    if (me == 0)
        atomic_add(out, part[0]);
}

__kernel void unrolled(__global const float *in, __global float *out)
{
    __local float part[256];
    int me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 128) part[me] += part[me + 128];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 64) part[me] += part[me + 64];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 32) part[me] += part[me + 32];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 8) part[me] += part[me + 8] + part[me + 16] + part[me + 24];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 0) {
        float sum = 0;
        for (int i = 0; i < 8; i++)
            sum += part[i];
        out[get_group_id(0)] = sum;
    }
}

__kernel void fixed_span(__global const float *in, __global float *out, __local float *part)
{
    int me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = 64; span > 0; span /= 2) {
        if (me < span)
            part[me] = fmax(part[me], part[me + span]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = part[0];
}

__kernel void any_size(__global const float *in, __global float *out, __local float *part)
{
    uint me = get_local_id(0);
    part[me] = in[get_global_id(0)];
    for (uint left = get_local_size(0); left > 1;) {
        uint upper = (left + 1) / 2;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me + upper < left)
            part[me] += part[me + upper];
        left = upper;
    }
    if (!me)
        out[get_group_id(0)] = *part;
}

typedef struct { float value; int index; } best_t;

__kernel void argmax(__global const float *in, __global int *out, __local best_t *best)
{
    int me = get_local_id(0);
    best[me].value = in[get_global_id(0)];
    best[me].index = get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = get_local_size(0) >> 1; span; span >>= 1) {
        if (me < span && best[me + span].value > best[me].value)
            best[me] = best[me + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        out[get_group_id(0)] = best[0].index;
}

static float total_of(float x, __local float *part)
{
    int me = get_local_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    part[me] = x;
    for (int span = get_local_size(0) / 2; span > 0; span /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < span)
            part[me] += part[me + span];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return part[0];
}

__kernel void layer_norm(__global float *rows, __local float *part, int columns)
{
    __global float *row = rows + get_group_id(0) * columns;
    float sum = 0, squares = 0;
    for (int i = get_local_id(0); i < columns; i += get_local_size(0))
        sum += row[i];
    float mean = total_of(sum, part) / columns;
    for (int i = get_local_id(0); i < columns; i += get_local_size(0))
        squares += (row[i] - mean) * (row[i] - mean);
    float scale = rsqrt(total_of(squares, part) / columns);
    for (int i = get_local_id(0); i < columns; i += get_local_size(0))
        row[i] = (row[i] - mean) * scale;
}

__kernel void rows_of_a_tile(__global const float *in, __global float *out, int width)
{
    __local float part[8][32];
    int x = get_local_id(0), y = get_local_id(1);
    part[y][x] = in[get_global_id(1) * width + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = 16; span > 0; span >>= 1) {
        if (x < span)
            part[y][x] += part[y][x + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (x == 0)
        out[get_global_id(1) * get_num_groups(0) + get_group_id(0)] = part[y][0];
}

__kernel void in_global_memory(__global float *data, int n)
{
    int me = get_local_id(0);
    for (int span = n / 2; span > 0; span /= 2) {
        if (me < span)
            data[me] += data[me + span];
        barrier(CLK_GLOBAL_MEM_FENCE);
    }
}

__kernel void sparse_rows(__global const int *starts, __global const int *columns, __global const float *values,
                          __global const float *x, __global float *y, __local float *part)
{
    int row = get_group_id(0), me = get_local_id(0);
    float sum = 0;
    for (int i = starts[row] + me; i < starts[row + 1]; i += get_local_size(0))
        sum += values[i] * x[columns[i]];
    part[me] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me == 0) {
        for (int i = 1; i < get_local_size(0); i++)
            sum += part[i];
        y[row] = sum;
    }
}
