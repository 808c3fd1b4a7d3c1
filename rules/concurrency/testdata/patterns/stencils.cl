__kernel void blur_row(__global const float *in, __global float *out, __local float *row, int radius, int width)
{
    int me = get_local_id(0), size = get_local_size(0), x = get_global_id(0), line = get_global_id(1) * width;
    row[radius + me] = in[line + min(x, width - 1)];
    if (me < radius) {
        row[me] = in[line + max(x - radius, 0)];
        row[radius + size + me] = in[line + min(x + size, width - 1)];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x >= width)
        return;
    float sum = 0;
    for (int i = -radius; i <= radius; i++)
        sum += row[radius + me + i];
    out[line + x] = sum;
}

__kernel void five_points(__global const float *in, __global float *out, int width, int height)
{
    __local float tile[18][18];
    int x = get_global_id(0), y = get_global_id(1), i = get_local_id(0) + 1, j = get_local_id(1) + 1;
    tile[j][i] = in[y * width + x];
    if (i == 1) tile[j][0] = x > 0 ? in[y * width + x - 1] : 0;
    if (i == 16) tile[j][17] = x + 1 < width ? in[y * width + x + 1] : 0;
    if (j == 1) tile[0][i] = y > 0 ? in[(y - 1) * width + x] : 0;
    if (j == 16) tile[17][i] = y + 1 < height ? in[(y + 1) * width + x] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[y * width + x] = tile[j][i - 1] + tile[j][i + 1] + tile[j - 1][i] + tile[j + 1][i] - 4 * tile[j][i];
}

__kernel void shared_fill(__read_only image2d_t in, __write_only image2d_t out, __local float4 *tile)
{
    const int across = get_local_size(0) + 2, cells = across * (get_local_size(1) + 2);
    const int me = get_local_id(1) * get_local_size(0) + get_local_id(0);
    const int2 corner = (int2)(get_group_id(0) * get_local_size(0), get_group_id(1) * get_local_size(1)) - 1;
    for (int i = me; i < cells; i += get_local_size(0) * get_local_size(1))
        tile[i] = read_imagef(in, corner + (int2)(i % across, i / across));
    barrier(CLK_LOCAL_MEM_FENCE);
    tile += (get_local_id(1) + 1) * across + get_local_id(0) + 1;
    write_imagef(out, (int2)(get_global_id(0), get_global_id(1)), tile[-across] + tile[across] + tile[-1] + tile[1]);
}

__kernel void several_steps(__global float *heat, __local float *now, int steps)
{
    int me = get_local_id(0), last = get_local_size(0) - 1;
    now[me] = heat[get_global_id(0)];
    for (int step = 0; step < steps; step++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        float next = (now[max(me - 1, 0)] + now[min(me + 1, last)]) / 2;
        barrier(CLK_LOCAL_MEM_FENCE);
        now[me] = next;
    }
    heat[get_global_id(0)] = now[me];
}

__kernel void slices(__global const float *in, __global float *out, int nx, int ny, int nz)
{
    __local float slice[10][10];
    int i = get_local_id(0), j = get_local_id(1), x = get_group_id(0) * 8 + i, y = get_group_id(1) * 8 + j;
    for (int z = 0; z < nz; z++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        slice[j][i] = in[(z * ny + y) * nx + x];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i > 0 && i < 9 && j > 0 && j < 9)
            out[(z * ny + y) * nx + x] = slice[j - 1][i] + slice[j + 1][i] + slice[j][i - 1] + slice[j][i + 1];
    }
}

__kernel void red_black(__global float *grid, int width, int height, int colour)
{
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1 && (x + y) % 2 == colour)
        grid[i] = (grid[i - 1] + grid[i + 1] + grid[i - width] + grid[i + width]) / 4;
}

__kernel void wavefront(__global const int *cost, __global int *best)
{
    __local int score[17][17];
    int me = get_local_id(0);
    score[0][me + 1] = score[16 - me][0] = cost[me];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int diagonal = 0; diagonal < 16; diagonal++) {
        if (me <= diagonal)
            score[diagonal - me + 1][me + 1] = max(score[diagonal - me][me + 1], score[diagonal - me + 1][me]) + 1;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    best[get_global_id(0)] = score[16 - me][me + 1];
}
