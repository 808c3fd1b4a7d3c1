// options: -cl-std=CL3.0
#ifdef __opencl_c_generic_address_space
#define ANY
#else
#define ANY __global
#endif

void f(__global int *g, ANY int *either, int *p)
{
    either = g;
#ifdef __opencl_c_generic_address_space
    p = g;
#endif
}
