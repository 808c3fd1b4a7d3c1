// target: nvidia
// options: -cl-single-precision-constant
__kernel void calls(__global float *out, ulong big)
{
    out[0] = pow(out[0], 0.75) + min(get_global_id(0), big);
}
