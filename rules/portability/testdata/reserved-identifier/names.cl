typedef float2 complex; // want: reserved-identifier "reserved type name"
typedef uint uint32;
typedef struct { float4 row[4]; } float4x4;
typedef ulong uint64;
typedef struct quad { int xor, bool2; } gate; // want: reserved-identifier "'xor' is an operator in C"
int not(int x) { return !x; }
__kernel void k(__global int *p) { int quad = 0, imaginary = 1, new = 2, class = 3; }
