#ifdef ON_DEVICE
#define KERNEL __kernel
#else
#define KERNEL
#endif

KERNEL void k(void) { __local int fine; }
void helper(void) { __local int wrong; } // want: local-scope
