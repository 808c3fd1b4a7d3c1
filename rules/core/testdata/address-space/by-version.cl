#if __OPENCL_C_VERSION__ >= 200
typedef int *counter_t;
#else
typedef __global int *counter_t;
#endif

void f(__global int *g)
{
    counter_t counter = g;
}
