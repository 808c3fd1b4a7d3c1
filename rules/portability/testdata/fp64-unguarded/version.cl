#if __OPENCL_VERSION__ >= 120
double twice(double x) { return x + x; } // want: fp64-unguarded "does not promise"
#endif
