// target: nvidia
__kernel void fits(void) { __local float a[12288]; a[0] = 0; }
__kernel void over(void) { __local float a[12289]; a[0] = 0; } // want: local-memory-size error "48 KiB"
