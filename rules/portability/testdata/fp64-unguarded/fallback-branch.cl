#ifdef USE_DOUBLE
double twice(double x) { return x + x; }
#else
float twice(float x) { return (double)x + x; } // want: fp64-unguarded
#endif
