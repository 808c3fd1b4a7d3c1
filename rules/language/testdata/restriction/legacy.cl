// target: portable, legacy
#if __OPENCL_C_VERSION__ >= 120
static int guarded(void) { return 0; }
#endif
static int one(void) { return 1; } // want: restriction warning "1.1 drivers refuse it"
