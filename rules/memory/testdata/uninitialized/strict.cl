// strict
__kernel void branches(__global float *out)
{
    float chosen;
#ifdef MODE_A
    chosen = 1.0f;
#endif
    out[0] = chosen; // want: uninitialized
}
