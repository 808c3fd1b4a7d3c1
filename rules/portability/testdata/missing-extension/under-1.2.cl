// options: -cl-std=CL1.2
__kernel void k(__global int *p) { p[0] = ctz(p[0]) + popcount(p[0]); } // want: missing-extension error "asks for 1.2"
