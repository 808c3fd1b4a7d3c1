#if __OPENCL_C_VERSION__ >= 200
#define ANY
#else
#define ANY __global
#endif

void f(__global int *g, __constant int *c)
{
    ANY int *either = g;
#if __OPENCL_C_VERSION__ >= 200
    int *p = g;
    p = c; // want: address-space error
#endif
#ifdef __NV_CL_C_VERSION
    int *q = g;
#endif
}
