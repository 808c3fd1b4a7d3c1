typedef struct { float length, dot; } pair;
typedef unsigned int uint;
#define min(a, b) ((a) < (b) ? (a) : (b))
__attribute__((overloadable)) pair mix(pair a, pair b, float t) { return a; }
__attribute__((overloadable)) float sqrt(float);
OVERLOADED pair fabs(pair a) { return a; }
float walk(float distance, float step);
#ifndef cl_amd_media_ops
uint amd_bitalign(uint a, uint b, uint n) { return a; }
#endif
#if __OPENCL_VERSION__ < 120
uint popcount(uint x) { return x; }
#endif
#ifdef EMULATE
float rsqrt(float x) { return x; }
#endif
__kernel void k(__global float *p) { float max = p[0], sign = 1; }
