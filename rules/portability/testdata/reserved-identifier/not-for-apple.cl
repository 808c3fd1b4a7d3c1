#ifndef __APPLE__
int2 make_int2(int a, int b) { return (int2)(a, b); }
typedef float2 complex;
#endif
#ifndef make_float2
float2 make_float2(float a, float b) { return (float2)(a, b); }
#endif
