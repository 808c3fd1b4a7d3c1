#ifndef NULL
#define NULL 0
#endif
__kernel void k(__global int *p) { if (p != NULL) *p = 0; }
