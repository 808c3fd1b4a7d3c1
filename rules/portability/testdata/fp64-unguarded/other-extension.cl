#ifdef cl_khr_fp16
double twice(double x) { return x + x; } // want: fp64-unguarded "cl_khr_fp16.*does not promise"
#endif
