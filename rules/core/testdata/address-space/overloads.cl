__attribute__((overloadable)) float first(__global float *p);
__attribute__((overloadable)) float first(float *p);
__attribute__((overloadable)) float first(__constant float *p);

float f(__global float *g, __constant float *c, float *p, __local float *l)
{
    return first(g) + first(c) + first(p) + first(l); // want: address-space warning
}
