#if VENDOR == 1
#define IS_RED
#endif
#ifndef cl_amd_media_ops
uint amd_bitalign(uint a, uint b, uint n) { return upsample(a, b) >> n; }
#define amd_bytealign(a, b, n) amd_bitalign(a, b, n * 8)
#endif
#ifdef cl_amd_media_ops2
#define FIELD(x, at, n) amd_bfe(x, at, n)
#else
#define FIELD(x, at, n) ((x) >> (at) & (1u << (n)) - 1)
#endif
__kernel void k(__global uint *p)
{
    p[0] = FIELD(p[0], 1u, 2u) + amd_bitalign(p[0], p[1], 8u) + amd_bytealign(p[0], p[1], 1u);
#ifdef IS_RED
    p[1] = amd_bfm(p[1], 2u);
#endif
#ifdef __AMDGCN__
    p[2] = amd_max3(p[0], p[1], __builtin_amdgcn_readfirstlane(p[2]));
#endif
#ifndef NO_INTEL
    p[3] = intel_sub_group_shuffle(p[3], 1u);
#endif
#if defined(cl_nv_pragma_unroll)
    asm("mov.u32 %0, %%laneid;" : "=r"(p[4]));
#elif HAS_LANE_ID
    asm("v_mov_b32 %0, 0" : "=v"(p[4]));
#endif
}
