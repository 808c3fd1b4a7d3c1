#ifndef ROWS
#define ROWS 64
#endif
#ifdef IS_AMD
#define FITTED 16384
#else
#define FITTED 4096
#endif
__kernel void fits(void) { __local float a[8192]; a[0] = 0; }
__kernel void sum(void)
{
    __local int small[1024];
    __local float4 tile[ROWS][32]; // want: local-memory-size warning "36 KiB.*32 KiB.*Apple"
    tile[0][0] = small[0];
}
__kernel void unused(void) { __local float a[65536]; }
__kernel void hosts(void) { __local float a[N][4096]; a[0][0] = 0; }
__kernel void fitted(void) { __local float a[FITTED]; a[0] = 0; }
#if LANES == 8
__kernel void guessed(void) { __local float a[LANES * 2048]; a[0] = 0; }
#endif
