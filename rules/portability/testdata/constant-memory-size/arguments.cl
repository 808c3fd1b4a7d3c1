#define FOUR(p) __constant int *p##0, __constant int *p##1, __constant int *p##2, __constant int *p##3
__kernel void eight(FOUR(a), FOUR(b), __global int *c) {}
__kernel void nine(FOUR(a), FOUR(b), __constant int *c) {} // want: constant-memory-size "9 __constant arguments"
