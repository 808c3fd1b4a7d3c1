// target: adreno
__kernel void k(__global double *p) {} // want: fp64-unguarded error
