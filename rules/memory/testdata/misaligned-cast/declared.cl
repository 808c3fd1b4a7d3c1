typedef union { uchar bytes[16]; uint4 words; } block_t;
typedef struct { float x, y, z, w; } point_t;
__constant uchar table[8] = {1, 2, 3, 4, 5, 6, 7, 8};

uint word_at(const uchar *p, int at) { return *(const uint *)(p + at); } // want: misaligned-cast "'plain' is only sure to be aligned to 1"
uint first_word(const uchar *p) { return word_at(p, 0); }
uint odd_word(const uchar *p, int at) { return *(const uint *)(p + at); } // want: misaligned-cast "always 1 past"
uint sound_word(const uchar *p, int at) { return *(const uint *)(p + at); }
uint any_word(const uchar *p) { return ((size_t)p & 3) == 0 ? *(const uint *)p : p[0]; }
uint never_called(const uchar *p) { return *(const uint *)(p + 1); }

__kernel void arrays(__global uint *out)
{
    uchar plain[16] = {0}, roomy[32] = {0};
    uchar aligned[16] __attribute__((aligned(4))) = {0};
    __local float tile[64];
    __local float wide[64] __attribute__((aligned(16)));
    HOST_ALIGN uchar hosted[16];
    block_t block = {{0}};
    point_t point = {0};

    ((__local float4 *)tile)[0] = 0.0f; // want: misaligned-cast "aligned\(16\)"
    ((__local float4 *)tile)[1] = 0.0f;
    ((__local float4 *)wide)[get_local_id(0)] = *(float4 *)&point; // want: misaligned-cast "'point'"
    out[0] = *(__constant uint *)table; // want: misaligned-cast
    out[1] = *(ulong *)aligned; // want: misaligned-cast "aligned to 4"
    out[2] = first_word(aligned) + first_word(plain) + odd_word(aligned, 4) + odd_word(aligned, 5);
    out[3] = sound_word(aligned, 8) + sound_word(block.bytes, 4) + sound_word(aligned + 1, 3) + any_word(plain);
    out[4] = *(uint *)hosted + *(uint *)(((size_t)roomy + 3) & ~(size_t)3);
}
