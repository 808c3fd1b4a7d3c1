#ifndef M_PI
#define M_PI 3.14159265f
#endif
__constant float table[] = {0.25, -0.5, 1.0 / 3};
float scale(float x, float by) { return x > 0.0 && -1.5 != by ? x * by : 0.0f; }
float one(void) { return 1.0; }
__kernel void k(__global float4 *p, __global T *t, int n)
{
    p[0] = (float4)(0.0, 1.0, 2.0 * 3, n ? 1.0 : 2.0);
    p[1].x = scale(p[1].y, 0.5) * (float)0.1 * M_PI + native_sqrt(2.0);
    p[2].x = INFINITY;
    t[0] = t[1] * 0.5;
#ifdef cl_khr_fp64
    p[3].x *= 0.1;
#endif
}
double meant(float x) { return x * 0.1; }
float also_meant(float x) { return meant(x) * 0.1; }
