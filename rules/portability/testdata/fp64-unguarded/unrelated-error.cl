#ifndef TILE
#error "TILE is missing"
#endif
__kernel void k(__global double *p) {} // want: fp64-unguarded
