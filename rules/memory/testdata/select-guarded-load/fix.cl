__kernel void shift(__global const int *in, __global int *out)
{
    int i = get_global_id(0);
    out[i] = 2 * select(0, in[i - 1], i > 0); // want: select-guarded-load
}
