#if defined(cl_khr_fp64) || defined(cl_amd_fp64)
#define WIDE 1
#endif
#ifdef cl_khr_fp64
#define SUM double
#else
#define SUM float
#endif
#if MODE == 2
typedef double real;
#else
typedef float real;
#endif
__kernel void k(__global real *p)
{
    SUM s = 0;
#if WIDE
    double a = 0;
#endif
#ifdef __opencl_c_fp64
    double b = 0;
#endif
#ifdef USE_DOUBLE
    double2 c = 0;
#endif
#if PRECISION == 64
    double d = 0;
#endif
#ifndef NO_FP64
    double e = 0;
#endif
#ifdef __NV_CL_C_VERSION
    double f = 0;
#endif
#ifdef IS_AMD
    double g = 0;
#endif
}
