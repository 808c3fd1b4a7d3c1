inline float later(float x);
inline float square(float x) { return x * x; } // want: inline-without-static "write 'static inline'"
inline float later(float x) { return square(x); }
__kernel void k(__global float *p) { p[0] = later(p[0]); }
