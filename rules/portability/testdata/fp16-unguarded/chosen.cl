#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef half real;
#else
typedef float real;
#endif
#ifdef SMALL
#define DATA half
#else
#define DATA float
#endif
__kernel void k(__global real *p, __global DATA *q)
{
    real x = p[0];
    DATA y = q[0];
#ifdef USE_HALF
    half4 z = 0.5h;
#endif
}
