// The host supplies the types, the sizes and the qualifiers.

__kernel void reduce(__global const T *in, __global T *out)
{
    __local T part[GROUP];
    const int me = get_local_id(0);
    part[me] = CONVERT(in[get_global_id(0)]);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = GROUP / 2; span > 0; span >>= 1) {
        if (me < span)
            part[me] = COMBINE(part[me], part[me + span]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        out[get_group_id(0)] = part[0];
}

KERNEL void multiply(GLOBAL const real *a, GLOBAL const real *b, GLOBAL real *c, const index_t n)
{
    __local real left[TILE][TILE + 1], right[TILE][TILE + 1];
    const index_t x = get_local_id(0), y = get_local_id(1);
    real sum = ZERO;
    for (index_t t = 0; t < DIV_UP(n, TILE); t++) {
        left[y][x] = a[get_global_id(1) * n + t * TILE + x];
        right[y][x] = b[(t * TILE + y) * n + get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (index_t i = 0; i < TILE; i++)
            sum += left[y][i] * right[i][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[get_global_id(1) * n + get_global_id(0)] = sum;
}

__kernel __attribute__((reqd_work_group_size(TS, TS / WPT, 1)))
void multiply_several(__global const float *a, __global float *c)
{
    __local float tile[TS][TS];
    const int x = get_local_id(0), y = get_local_id(1);
    float sums[WPT];
    for (int t = 0; t < K / TS; t++) {
        for (int w = 0; w < WPT; w++)
            tile[y + w * (TS / WPT)][x] = a[(TS * t + y + w * (TS / WPT)) * M + get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < TS; i++)
            for (int w = 0; w < WPT; w++)
                sums[w] += tile[i][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (int w = 0; w < WPT; w++)
        c[(get_group_id(1) * TS + y + w * (TS / WPT)) * M + get_global_id(0)] = sums[w];
}

__kernel void blur(__global const pixel *in, __global pixel *out, int width)
{
    __local pixel row[BLOCK + 2 * RADIUS];
    const int me = get_local_id(0), x = get_global_id(0);
    for (int i = me; i < BLOCK + 2 * RADIUS; i += BLOCK)
        row[i] = in[clamp(x - me + i - RADIUS, 0, width - 1)];
    barrier(CLK_LOCAL_MEM_FENCE);
    pixel sum = (pixel)(0);
    for (int i = 0; i <= 2 * RADIUS; i++)
        sum += row[me + i];
    out[x] = sum;
}

__kernel void flattened(__global const T *in, __global T *out)
{
    __local T part[THREADS];
    const int me = get_local_id(1) * get_local_size(0) + get_local_id(0);
    part[me] = in[me];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int span = THREADS >> 1; span > 0; span >>= 1) {
        if (me < span)
            part[me] += part[me + span];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (me == 0)
        *out = part[0];
}

KERNEL void behind_qualifiers(GLOBAL int *data)
{
    SHARED int tile[64];
    const int me = get_local_id(0);
    tile[me] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = tile[me ^ 1];
}

__kernel void by_mode(__global float *data, __local float *tile, int mode, uint flags)
{
    const int me = get_local_id(0);
    if (mode == 3) {
        tile[me] = data[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        data[get_global_id(0)] = tile[me ^ 1];
    } else if (flags & 4) {
        tile[me] = -data[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        data[get_global_id(0)] = tile[0];
    }
}

// Its kernel is in another file.
float helper_alone(float x, __local float *part)
{
    part[get_local_id(0)] = x;
    barrier(CLK_LOCAL_MEM_FENCE);
    return part[get_local_id(0) ^ 1];
}

// The first work-group has nothing to do.
__kernel void inner_rows(__global const int *in, __global int *out, __local int *tile)
{
    const int me = get_local_id(0);
    if (get_group_id(0) > 0) {
        tile[me] = in[get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)] = tile[me ^ 1];
    }
}

__kernel void ordered_by_the_host(__global const ITEM *data, __local ITEM *items)
{
    const int me = get_local_id(0);
    items[me] = data[get_global_id(0)];
    ITEM other = data[get_global_id(0) ^ 1];
    if (BEFORE(other, items[me]))
        items[me] = other;
    barrier(CLK_LOCAL_MEM_FENCE);
    other = items[me ^ 2];
    barrier(CLK_LOCAL_MEM_FENCE);
    items[me] = other;
}
