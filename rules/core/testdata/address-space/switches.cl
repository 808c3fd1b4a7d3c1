void f(__global int *g, int *p)
{
#ifdef VENDOR_NVIDIA
    p = g;
#endif
#ifdef USE_OPENCL_2
    p = g + 1;
#endif
#if __OPENCL_C_VERSION__ >= CL_VERSION_2_0
    p = g + 2;
#endif
#ifdef FAST_PATH
    p = g + 3; // want: address-space warning
#endif
}
