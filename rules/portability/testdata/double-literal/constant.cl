__kernel void k(__global float *p) { p[0] = DBL_EPSILON; } // want: double-literal "write 'FLT_EPSILON'"
