typedef unsigned char uint8; // want: builtin-redefinition error "built-in type"
typedef struct { float x, y; } float2; // want: builtin-redefinition error
typedef unsigned long ulong;
#ifndef BUILDING_KERNELS
typedef struct { float x, y, z, w; } float4;
float clamp(float x) { return x; }
#endif
