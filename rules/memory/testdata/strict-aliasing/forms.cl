typedef struct { ushort note[4]; } chord_t;
typedef struct { uint words[2]; } block_t;
typedef struct { block_t block; int length; } message_t;
typedef union { float number; uint bits; } pun_t;
typedef uint __attribute__((may_alias)) any_t;

void clear(void *memory) { *(uint *)memory = 0; } // want: strict-aliasing "holds 'float'"

__kernel void faults(__global float *floats, __global uint *out)
{
    float value = floats[0];
    chord_t chord = {{0}};
    uint words[2] = {0};
    out[0] = *(uint *)&value; // want: strict-aliasing "holds 'float' is accessed as 'uint'"
    out[1] = *(uint *)chord.note; // want: strict-aliasing
    out[2] = ((block_t *)&chord)->words[0]; // want: strict-aliasing
    out[3] = *(ulong *)words; // want: strict-aliasing
    out[4] = *(uint *)(char *)&value; // want: strict-aliasing
    out[5] = ((__global uint *)floats)[1]; // want: strict-aliasing
    clear(words);
    clear(&value);
}

__kernel void sound(__global float *floats, __global float *untyped, __global uchar *bytes, __global ushort *halves, __global uint *out)
{
    float value = floats[0];
    message_t message = {{{0}}};
    pun_t pun = {0};
    out[0] = *(uchar *)&value + *(any_t *)&value + *(__global int *)out;
    out[1] = ((block_t *)&message)->words[0] + *(uint *)&message + *(uint *)&pun.number;
    out[2] = ((__global float4 *)floats)->x + *(__global uint *)untyped + *(__global uint *)bytes + bytes[0];
    out[3] = atomic_cmpxchg((__global uint *)floats, 0u, 1u) + vload_half(0, (__global half *)halves) + halves[1];
    out[4] = *(HOST_T *)&value;
}
