__kernel void one_writer(__global const int *in, __global int *out, int key, int n)
{
    size_t i = get_global_id(0);
    if (i == 0)
        out[0] += in[0];
    if (i == n - 1)
        out[1] = i;
    if (in[i] == key)
        out[2] = i;
}

__kernel void one_value(__global const int *in, __global int *out, int n)
{
    size_t i = get_global_id(0);
    if (in[i] < 0)
        out[0] = 1;
    out[1] = n * in[0];
    out[2 + i / 4] = in[i / 4];
}

__kernel void early_out(__global const int *in, __global int *found)
{
    if (!*found && in[get_global_id(0)] > 1)
        *found = 1;
}

__kernel void atomics(__global const int *in, __global int *count, __global int *out)
{
    int x = in[get_global_id(0)];
    if (x > 0 && *count < 100)
        out[atomic_inc(count)] = x;
}

__kernel void permutations(__global const int *to, __global const float *in, __global float *out)
{
    size_t i = get_global_id(0);
    out[to[i]] += in[i];
}

__kernel void ranges(__global const int *starts, __global float *values)
{
    for (int i = starts[get_global_id(0)]; i < starts[get_global_id(0) + 1]; i++)
        values[i] *= 2;
}

__kernel void host_sets_the_layout(__global float *data, int across, int down, int n, int from, int to)
{
    int i = get_global_id(0) * across + get_global_id(1) * down;
    data[to + i] = data[from + i] + data[from + i + n];
}

__kernel void planes(__global float *data, int width, int height)
{
    int i = (get_global_id(2) * height + get_global_id(1)) * width + get_global_id(0);
    for (int c = 0; c < 3; c++)
        data[3 * i + c] *= 2;
}

__kernel void clamped(__global float *data, int n)
{
    int i = min((int)get_global_id(0), n - 1);
    data[i] = sqrt(data[i]);
}

__kernel void a_task(__global int *data, int n)
{
    for (int i = 1; i < n; i++)
        data[0] += data[i];
}

__kernel void one_group(__global const int *parts, __global int *out, __local int *tile)
{
    tile[get_local_id(0)] = parts[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        *out = tile[0] + tile[1];
}

__kernel void one_item_for_each_group(__global int *data) { data[get_group_id(0)] += 1; }

// It may be a helper, whose caller passes each work-item's own element.
QUALIFIER void may_be_a_helper(__global int *p) { *p += get_global_id(0); }

// The bits of the pattern say which columns are whose.
__kernel void by_pattern(__global float *image, int width, uint pattern)
{
    int y = get_global_id(1), x = 2 * get_global_id(0) + (pattern >> (y & 7) & 1), i = (y + 1) * width + x;
    image[i] = image[i - width] + image[i + width];
}

__kernel void transposes_in_place(__global float *a, int n)
{
    int i = get_global_id(0), j = get_global_id(1);
    if (i < j && j < n) {
        float held = a[i * n + j];
        a[i * n + j] = a[j * n + i];
        a[j * n + i] = held;
    }
}

__kernel void eliminates(__global float *a, int n, int pivot)
{
    int i = get_global_id(0), j = get_global_id(1);
    if (i > pivot && j > pivot && i < n && j < n)
        a[i * n + j] -= a[i * n + pivot] * a[pivot * n + j];
}

__kernel void sieve(__global uchar *prime, int n)
{
    int factor = get_global_id(0) + 2;
    for (int i = factor * factor; i < n; i += factor)
        prime[i] = 0;
}
