void f(__global float *g, __constant float *c)
{
    const float *row = c + 4; // want: address-space
    float4 v = *(float4 *)g; // want: address-space
    float *a = g, b = 0.0f; // want: address-space
}
