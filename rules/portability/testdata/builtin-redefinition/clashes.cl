float clamp(float x) { return fmin(x, 1.0f); } // want: builtin-redefinition "name of a built-in function"
__constant float step = 0.5f; // want: builtin-redefinition
__kernel void normalize(__global float *p) {} // want: builtin-redefinition
int ctz(int x) { return x; } // want: builtin-redefinition "under OpenCL C 2.0"
typedef struct { int head; } queue_t; // want: builtin-redefinition "built-in type"
uint amd_bitalign(uint a, uint b, uint n) { return a; } // want: builtin-redefinition "cl_amd_media_ops"
__attribute__((overloadable)) float2 mix(float2 a, float2 b, float t) { return a; } // want: builtin-redefinition "silently"
