#define GAMMA 2.2 // want: double-literal
__kernel void k(__global float *p)
{
    p[0] = pow(p[0] * 0.5, GAMMA) + fmod(HOSTS, p[1] * 0.5) + pow(p[2] * 0.5, 2.2);
}
