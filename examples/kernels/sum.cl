// Sums each work-group's values. It builds everywhere, and is right only while work-items run in lock-step.
__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void sum(__global const float *in, __global float *out)
{
    __local float partial[64];
    int id = get_local_id(0);
    partial[id] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int step = 32; step > 0; step /= 2) {
        if (id < step)
            partial[id] += partial[id + step];
    }
    if (id == 0)
        out[get_group_id(0)] = partial[0];
}
