// options: -DT=double
__kernel void k(__global T *p) { T x = p[0]; }
