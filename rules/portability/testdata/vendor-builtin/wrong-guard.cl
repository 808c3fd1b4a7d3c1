__kernel void k(__global uint *p)
{
#ifdef cl_amd_media_ops
    p[0] = amd_bfe(p[0], 1u, 2u); // want: vendor-builtin "test for 'cl_amd_media_ops2'"
#endif
#ifdef IS_NVIDIA
    p[1] = qcom_bitreverse(p[1]); // want: vendor-builtin
#else
    p[1] = amd_bitalign(p[0], p[1], 8u); // want: vendor-builtin
#endif
}
