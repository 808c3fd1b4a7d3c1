__kernel void multiply(__global const float *a, __global const float *b, __global float *c, int m, int n, int k)
{
    __local float left[16][16], right[16][16];
    int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int t = 0; t < (k + 15) / 16; t++) {
        left[y][x] = row < m && t * 16 + x < k ? a[row * k + t * 16 + x] : 0;
        right[y][x] = column < n && t * 16 + y < k ? b[(t * 16 + y) * n + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < 16; i++)
            sum += left[y][i] * right[i][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (row < m && column < n)
        c[row * n + column] = sum;
}

#define SIDE 32
#define EACH 8

__kernel void multiply_several(__global const float *a, __global const float *b, __global float *c, int m, int k)
{
    __local float left[SIDE][SIDE], right[SIDE][SIDE];
    const int x = get_local_id(0), y = get_local_id(1);
    const int row = SIDE * get_group_id(0) + x, column = SIDE * get_group_id(1) + y;
    float sums[EACH] = {0};
    for (int t = 0; t < k / SIDE; t++) {
        for (int w = 0; w < EACH; w++) {
            left[y + w * (SIDE / EACH)][x] = a[(SIDE * t + y + w * (SIDE / EACH)) * m + row];
            right[y + w * (SIDE / EACH)][x] = b[(column + w * (SIDE / EACH)) * k + SIDE * t + x];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < SIDE; i++)
            for (int w = 0; w < EACH; w++)
                sums[w] += left[i][x] * right[y + w * (SIDE / EACH)][i];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (int w = 0; w < EACH; w++)
        c[(column + w * (SIDE / EACH)) * m + row] = sums[w];
}

__kernel void multiply_flat(__global const float *a, __global const float *b, __global float *c,
                            __local float *left, __local float *right, int n, int side)
{
    int x = get_local_id(0), y = get_local_id(1);
    float sum = 0;
    for (int first = 0; first < n; first += side) {
        left[y * side + x] = a[get_global_id(1) * n + first + x];
        right[y * side + x] = b[(first + y) * n + get_global_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < side; i++)
            sum = mad(left[y * side + i], right[i * side + x], sum);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[get_global_id(1) * n + get_global_id(0)] = sum;
}

__kernel __attribute__((reqd_work_group_size(8, 8, 1)))
void double_buffered(__global const float *a, __global float *c, int n)
{
    __local float tile[2][64];
    int me = get_local_id(1) * 8 + get_local_id(0);
    float sum = 0;
    tile[0][me] = a[me];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int t = 0; t < n; t++) {
        if (t + 1 < n)
            tile[(t + 1) & 1][me] = a[(t + 1) * 64 + me];
        for (int i = 0; i < 8; i++)
            sum += tile[t & 1][i * 8 + get_local_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[get_global_id(1) * get_global_size(0) + get_global_id(0)] = sum;
}

__kernel void transpose(__global const float *in, __global float *out, int width, int height, __local float *tile)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1)), me = (int2)(get_local_id(0), get_local_id(1));
    if (at.x < width && at.y < height)
        tile[me.y * 17 + me.x] = in[at.y * width + at.x];
    barrier(CLK_LOCAL_MEM_FENCE);
    at = (int2)(get_group_id(1), get_group_id(0)) * 16 + me;
    if (at.x < height && at.y < width)
        out[at.y * height + at.x] = tile[me.x * 17 + me.y];
}

__kernel void bodies(__global const float4 *places, __global float4 *forces, __local float4 *near, int n)
{
    float4 mine = places[get_global_id(0)], force = 0;
    for (int first = 0; first < n; first += get_local_size(0)) {
        near[get_local_id(0)] = places[first + get_local_id(0)];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int i = 0; i < get_local_size(0); i++)
            force += normalize(near[i] - mine);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    forces[get_global_id(0)] = force;
}

#define ROWS 32
#define DEPTH 64

__kernel void attention(__global const float *q, __global const float4 *k, __global const float4 *v, __global float4 *out,
                        int keys, int causal, float scale)
{
    __local float4 key_tile[ROWS][DEPTH / 4], value_tile[ROWS][DEPTH / 4];
    const int me = get_local_id(0), row = get_group_id(0) * ROWS + me;
    float4 sums[DEPTH / 4];
    float top = -INFINITY, total = 0;
    for (int d = 0; d < DEPTH / 4; d++)
        sums[d] = 0;
    for (int first = 0; first < keys; first += ROWS) {
        for (int i = me; i < ROWS * DEPTH / 4; i += ROWS) {
            key_tile[i / (DEPTH / 4)][i % (DEPTH / 4)] = k[first * DEPTH / 4 + i];
            value_tile[i / (DEPTH / 4)][i % (DEPTH / 4)] = v[first * DEPTH / 4 + i];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int j = 0; j < ROWS; j++) {
            if (causal && first + j > row)
                break;
            float score = 0;
            for (int d = 0; d < DEPTH / 4; d++)
                score += dot(vload4(row * DEPTH / 4 + d, q), key_tile[j][d]) * scale;
            float higher = fmax(top, score), keep = exp(top - higher), weight = exp(score - higher);
            for (int d = 0; d < DEPTH / 4; d++)
                sums[d] = sums[d] * keep + weight * value_tile[j][d];
            total = total * keep + weight;
            top = higher;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (int d = 0; d < DEPTH / 4; d++)
        out[row * DEPTH / 4 + d] = sums[d] / total;
}

__kernel void eliminate(__global float *matrix)
{
    __local float block[16][16];
    int me = get_local_id(0);
    for (int i = 0; i < 16; i++)
        block[i][me] = matrix[i * 16 + me];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int pivot = 0; pivot < 15; pivot++) {
        if (me > pivot) {
            float factor = block[me][pivot] /= block[pivot][pivot];
            for (int j = pivot + 1; j < 16; j++)
                block[me][j] -= factor * block[pivot][j];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (int i = 0; i < 16; i++)
        matrix[i * 16 + me] = block[i][me];
}

__kernel void copied_in(__global const float *in, __global float *out, __local float *tile)
{
    size_t size = get_local_size(0);
    event_t copied = async_work_group_copy(tile, in + get_group_id(0) * size, size, 0);
    wait_group_events(1, &copied);
    tile[get_local_id(0)] *= 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    copied = async_work_group_copy(out + get_group_id(0) * size, tile, size, 0);
    wait_group_events(1, &copied);
}
