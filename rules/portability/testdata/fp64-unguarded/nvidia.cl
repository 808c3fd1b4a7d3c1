// target: nvidia, amd
__kernel void k(__global double *p) {}
