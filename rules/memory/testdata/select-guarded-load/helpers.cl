static float at(__global const float *a, int i) { return a[i]; }
static float pixel(__global const float *a, int x, int y, int w) { return a[y * w + x]; }
static float edge(__global const float *a, int i) { return a[max(i, 0)]; }

__kernel void through(__global const float *a, __global float *out, int w)
{
    int x = get_global_id(0), y = get_global_id(1);
    out[0] = select(0.0f, at(a, x - 1), x > 0);                               // want: select-guarded-load
    out[1] = select(pixel(a, x, y, w), pixel(a, x + 1, y, w), x + 1 < w);     // want: select-guarded-load
    out[2] = select(0.0f, edge(a, x - 1), x > 0) + select(0.0f, at(a, max(x - 1, 0)), x > 0);
}

__kernel void anyway(__global const float *a, __global float *out, int n)
{
    int i = get_global_id(0);
    out[0] = a[i] + select(0.0f, at(a, i), i < n);
    out[1] = select(0.0f, a[i - (i > 0)], i > 0);
    if (i > 0)
        out[2] = select(0.0f, a[i - 1], i > 0);
}
