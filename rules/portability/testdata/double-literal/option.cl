// options: -cl-single-precision-constant
__kernel void k(__global float *p) { p[0] *= 0.1; }
