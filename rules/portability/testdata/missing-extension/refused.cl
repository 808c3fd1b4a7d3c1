#if __OPENCL_C_VERSION__ < 200
#error "build with -cl-std=CL2.0"
#endif
__kernel void k(__global int *p) { p[get_global_linear_id()] = 0; }
