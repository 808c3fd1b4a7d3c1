// Blurs a row of pixels. Some drivers build this without a word, and others refuse it.
#include "pixel.h"

const float weights[3] = {0.25f, 0.5f, 0.25f};

__kernel void blur(__global const float4 *in, __global float *out, int width)
{
    int x = get_global_id(0);
    if (x < 1 || x >= width - 1)
        return;

    const float4 *row = in + x - 1;
    float4 sum = 0.0f;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * row[i];
    out[x] = brightness(sum);
}
