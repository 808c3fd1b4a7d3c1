__kernel void k(__global uint *p)
{
    p[0] = amd_bitalign(p[0], p[1], 8u); // want: vendor-builtin warning "AMD's own"
    p[1] = amd_bytealign(p[0], p[1], 1u);
    p[2] = intel_sub_group_shuffle(p[2], 1u); // want: vendor-builtin "cl_intel_subgroups"
    p[3] = arm_dot(as_uchar4(p[3]), (uchar4)(1)); // want: vendor-builtin
    p[4] = __builtin_amdgcn_readfirstlane(p[4]); // want: vendor-builtin
    p[5] = __builtin_clz(p[5]);
    asm volatile("mov.u32 %0, %%laneid;" : "=r"(p[6])); // want: vendor-builtin "inline assembly"
    __asm__ volatile("" ::: "memory");
}
