__constant float table[16385] = {1}; // want: constant-memory-size "65540 bytes"
static __constant float unused[20000] = {1};
extern __constant float elsewhere[20000];
__kernel void k(__global float *p) { p[0] = table[0]; }
