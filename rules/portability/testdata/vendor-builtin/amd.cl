// target: amd
__kernel void k(__global uint *p)
{
    p[0] = amd_bfe(p[0], 1u, 2u);
    p[1] = intel_sub_group_shuffle(p[1], 1u); // want: vendor-builtin error "missing on AMD"
}
