#define TAU 6.2831853 // want: double-literal
__kernel void k(__global float *p) { p[0] *= TAU; }
