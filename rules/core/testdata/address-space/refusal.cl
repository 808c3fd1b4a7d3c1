#if __OPENCL_C_VERSION__ < 200
#error "needs the generic address space"
#endif

void f(__global int *g, int *p)
{
    p = g;
}
