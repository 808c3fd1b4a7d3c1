typedef half storage;
typedef struct { __global half *rows; ushort bits; } block;
__kernel void k(__global const storage *in, __global half *out, __global float *f, int i)
{
    __global const half *row = in + i * sizeof(half) * sizeof(*in);
    vstore_half(vload_half(0, &in[i]) + vload_half4(0, row).x, 0, &(out[i]));
    f[0] = vload_half(0, (__global const half *)f);
}
