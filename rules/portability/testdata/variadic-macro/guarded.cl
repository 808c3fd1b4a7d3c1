#if __OPENCL_C_VERSION__ >= 300
#define A(...)
#endif
#ifdef __cplusplus
#define B(...)
#endif
#ifdef __AMD__
#define C(...)
#endif
#if 0
#define D(...)
#endif
