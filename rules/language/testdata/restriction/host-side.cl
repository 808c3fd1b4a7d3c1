#ifndef OPENCL_KERNEL_CODE
typedef void (*callback_t)(int);
#endif
#ifdef HOST
void report(const char *format, ...);
#endif

void f(int n)
{
#ifdef USE_OPENCL
    float device[n]; // want: restriction
#else
    float host[n];
#endif
#ifndef OPENCL_FP64
    float single[n]; // want: restriction
#endif
}
