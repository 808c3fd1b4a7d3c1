__kernel void k(__global float *p)
{
#ifdef WITH_BIAS
    double bias = p[1]; // want: fp64-unguarded
#endif
}
