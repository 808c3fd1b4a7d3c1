__kernel void k(__global long *big, __global int *small, write_only image3d_t volume)
{
    atom_add(small, 1);
    atom_add(big, 1L); // want: missing-extension "cl_khr_int64_base_atomics"
#ifdef cl_khr_int64_base_atomics
    atom_max(big, 1L); // want: missing-extension "cl_khr_int64_extended_atomics"
#endif
    write_imagef(volume, (int4)(0), (float4)(0)); // want: missing-extension "cl_khr_3d_image_writes"
    small[1] = get_sub_group_size(); // want: missing-extension "cl_khr_subgroups"
}
