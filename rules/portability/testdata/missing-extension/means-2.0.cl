__kernel void k(__global atomic_int *count, __global int *p) // want: missing-extension warning "came with OpenCL C 2.0.*-cl-std=CL2.0"
{
    atomic_fetch_add_explicit(count, work_group_reduce_add(p[get_global_linear_id()]), memory_order_relaxed);
    __generic int *q = p;
}
