typedef half real;
__kernel void k(__global float *p)
{
    real sums[4]; // want: fp16-unguarded
}
