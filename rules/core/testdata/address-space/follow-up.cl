// A declaration that lacks its address space has one finding, from another rule.
const float WEIGHTS[2] = {0.5f, 0.5f};
float sum(const float *p);
float in_global(__global float *p);

__kernel void k(float *data)
{
    data[0] = sum(WEIGHTS) + in_global(data);
}
