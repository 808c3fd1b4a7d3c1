// After https://github.com/gwoltman/gpuowl/pull/81: a reduction left out its barriers once it fitted one wavefront.
#define WAVE 64

void publish_maximum(__local uint *lds, uint count, float error, __global uint *worst)
{
    const uint me = get_local_id(0);
    uint bits = as_uint(error);
    while (count > 8) {
        if (FIXED || count > WAVE)
            barrier(CLK_LOCAL_MEM_FENCE);
        if (me >= count / 2 && me < count)
            lds[me - count / 2] = bits; // want: missing-barrier
        if (FIXED || count > WAVE)
            barrier(CLK_LOCAL_MEM_FENCE);
        count /= 2;
        if (me < count)
            bits = max(bits, lds[me]);
    }
    if (me < count)
        atomic_max(worst, bits);
}

__kernel __attribute__((reqd_work_group_size(256, 1, 1))) void check(__global const float *errors, __global uint *worst)
{
    __local uint lds[128];
    publish_maximum(lds, 256, errors[get_global_id(0)], worst);
}
