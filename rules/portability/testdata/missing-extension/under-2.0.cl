// options: -cl-std=CL2.0
__kernel void k(__global atomic_int *count, write_only image3d_t image, read_only pipe int in)
{
    atomic_store(count, work_group_reduce_add(1));
    write_imagef(image, (int4)(0), (float4)(0));
    atomic_store(count, sub_group_reduce_add(1)); // want: missing-extension "cl_khr_subgroups"
}
