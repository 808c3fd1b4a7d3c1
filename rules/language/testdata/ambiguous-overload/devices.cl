__attribute__((overloadable)) int width(int x);
__attribute__((overloadable)) int width(float x);

__kernel void calls(__global float *out, uint n, ulong big, int i, T unknown)
{
    size_t id = get_global_id(0);
    out[0] = pow(out[0], 2 * 0.75); // want: ambiguous-overload error "on devices with doubles; write '0.75f'"
    out[1] = sqrt(i);               // want: ambiguous-overload error "on devices with doubles"
    out[2] = min(id, n);            // want: ambiguous-overload error "on 64-bit devices"
    out[3] = min(id + 1, big);      // want: ambiguous-overload warning "where 'size_t' has 32 bits"
    out[4] = max(i, n);             // want: ambiguous-overload error "refuse it; cast"
    out[5] = width(n);              // want: ambiguous-overload error "'width\(uint\)'"
    out[6] = min(id, get_global_size(0)) + min(id + big, big) + pow(out[0], 2) + pow(0.5, 0.75) + min(unknown, n);
#ifndef cl_khr_fp64
    out[7] = pow(out[0], 0.5);
#endif
}
