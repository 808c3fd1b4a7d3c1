// options: -cl-std=CL3.1
__kernel void k(__global int *p) { printf("%zu %td\n", get_global_id(0), p - p); }
