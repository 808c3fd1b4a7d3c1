#ifdef cl_khr_fp16
half twice(half x) { return x + x; } // want: fp16-unguarded "never enabled"
#endif
