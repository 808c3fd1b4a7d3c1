__kernel void k(__global int *p)
{
#if __OPENCL_C_VERSION__ >= 200
    p[0] = ctz(p[0]);
    p[1] = sub_group_reduce_add(p[1]); // want: missing-extension "does not promise"
    p[2] = work_group_reduce_add(p[2]); // want: missing-extension "does not promise"
#endif
}
