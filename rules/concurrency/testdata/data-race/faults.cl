__kernel void total(__global const int *in, __global int *sum)
{
    *sum += in[get_global_id(0)]; // want: data-race "work-item 0 and work-item 1 both update element 0 of 'sum' with no atomic"
}

__kernel void spelled_out(__global const float *in, __global float *top, uint n)
{
    size_t i = get_global_id(0);
    if (i < n && in[i] > top[0])
        top[0] = in[i]; // want: data-race
}

__kernel void counter(__global const int *in, __global int *count, __global int *out)
{
    int x = in[get_global_id(0)];
    if (x > 0)
        out[count[0]++] = x; // want: data-race "both update"
}

__kernel void local_sum(__global const int *in, __global int *out)
{
    __local int sum;
    sum = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum = sum + in[get_global_id(0)]; // want: data-race "both update 'sum'"
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_group_id(0)] = sum;
}

__kernel void bins(__global const float *in, __global const uint *labels, __global float *weights, __local uint *counts)
{
    float x = in[get_global_id(0)];
    weights[(int)(x * 16)] += x;        // want: data-race "an element of 'weights' that the data chooses"
    counts[labels[get_global_id(0)]]++; // want: data-race
}

__kernel void last_wins(__global const int *in, __global int *out)
{
    out[get_global_id(0) / 4] = in[get_global_id(0)]; // want: data-race "write different values to element 0"
}

__kernel void forgets_the_row(__global const int *in, __global int *out, int width)
{
    int x = get_global_id(0), y = get_global_id(1);
    out[x] += in[y * width + x]; // want: data-race "work-item .0, 0. and work-item .0, 1."
}

__kernel void in_place(__global float *data, int n)
{
    int i = get_global_id(0);
    if (i > 0 && i < n - 1)
        data[i] = (data[i - 1] + data[i + 1]) / 2; // want: data-race "second buffer"
}

__kernel void each_group_adds(__global float *sum, __local float *part)
{
    part[get_local_id(0)] = get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        *sum += part[0] + part[1]; // want: data-race "of another work-group both update"
}

__kernel void barrier_spans_one_group(__global float *parts, __global float *out)
{
    if (get_local_id(0) == 0)
        parts[get_group_id(0)] = get_group_id(0); // want: data-race "another work-group"
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (get_global_id(0) == 0)
        for (int i = 0; i < get_num_groups(0); i++)
            *out += parts[i];
}

__kernel void cleared_beside_atomics(__global int *count)
{
    if (get_global_id(0) == 0)
        *count = 0;
    atomic_inc(count); // want: data-race "make both atomic"
}

static void bump(__global int *p) { *p += 1; } // want: data-race

__kernel void through_a_helper(__global int *counts) { bump(counts + get_global_id(0) % 2); }
