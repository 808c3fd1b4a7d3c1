#define BEFORE(p, i) ((p)[(i) - 1])
#define LENGTH 1000

__kernel void below(__global const int *in, __global int *out, __local int *tile, int width, int step)
{
    int x = get_global_id(0), y = get_global_id(1), left = x - 1;
    out[0] = select(0, BEFORE(in, x), x > 0); // want: select-guarded-load "'BEFORE\(in, x\)' is loaded even when 'x > 0'"
    out[1] = select(in[x - 1], 0, x == 0); // want: select-guarded-load
    out[2] = select(0, in[left], left >= 0); // want: select-guarded-load
    out[3] = select(0, in[(y - 1) * width + x], y >= 1); // want: select-guarded-load
    out[4] = select(0, tile[x - step], x >= step); // want: select-guarded-load
    out[5] = select(in[x], in[x - 1], x > 0); // want: select-guarded-load "'in\[x - 1\]'"
    out[6] = select(0, *(in + x - 1), x); // want: select-guarded-load
    int link = out[y];
    out[7] = select(0, in[link], link != -1); // want: select-guarded-load
    out[8] = select(in[link], 0, link < 0); // want: select-guarded-load
}

__kernel void above(__global const float *in, __global const float *more, __global float4 *out, int n, int width)
{
    int x = get_global_id(0), y = get_global_id(1), at = mad24(y, width, x);
    int inside = x < width && y < n;
    __local float tile[64];
    out[0].x = select(0.0f, in[x], x < n); // want: select-guarded-load
    out[1].x = select(in[x + 1], 0.0f, x + 1 >= n); // want: select-guarded-load
    out[2].x = select(0.0f, 2.0f * in[at], inside); // want: select-guarded-load
    out[3] = select((float4)(0.0f), vload4(x, in), (int4)(-(x < n))); // want: select-guarded-load
    out[4].x = select(0.0f, in[x], x < LENGTH); // want: select-guarded-load
    out[5].x = select(0.0f, tile[x + 1], x < 63); // want: select-guarded-load
    out[6].x = select(0.0f, in[x + 1], x != n - 1); // want: select-guarded-load
    out[7].x = select(0.0f, more[0], more != 0); // want: select-guarded-load
    out[8].x = select(in[x], more[x - n], x >= n); // want: select-guarded-load
    out[9].x = bitselect(0.0f, in[x], as_float(x < n ? -1 : 0)); // want: select-guarded-load
}

__kernel void sound(__global const int *a, __global const int *b, __global const int *c, __global int *out, int n, int mode)
{
    int i = get_global_id(0), value = b[i];
    __local int tile[64];
    out[0] = select(a[i], b[i], a[i] < b[i]);
    out[1] = select(0, a[i], value > 0);
    out[2] = select(a[i], c[i], i < n);
    out[3] = select(0, a[max(i - 1, 0)], i > 0);
    out[4] = select(0, a[i % n], i < n);
    out[5] = select(0, a[i], i > 5);
    out[6] = select(0, a[i], i & 1);
    out[7] = select(0, a[i], i == n);
    out[8] = select(0, a[i], i != 0);
    out[9] = select(0, a[i * mode], mode < n);
    out[10] = select(0, b[i], i < n);
    out[11] = select(0, tile[i], i < 32);
    out[12] = select(0, tile[i + n], i < n);
    out[13] = select(0, i > 0 ? a[i - 1] : 0, i > 0);
    out[14] = select(0, a[i], i < 3);
    out[15] = select(0, a[i + 1], i > 0);
    int safe = min(i, n - 1);
    out[16] = select(0, a[safe], i < n);
    out[17] = select(0, a[i], i < n || mode);
}
