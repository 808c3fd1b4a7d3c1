__kernel void k(__global float *p, int n)
{
    float x = 0.1, y = (float)(1.0 / 3.0);
    p[0] = x * 0.5 + 1.0; // want: double-literal "'0.5' makes this compute in double.*write '0.5f'"
    p[1] += -2.5e-3;
    p[2] = sqrt(2.0) + n / (1.0 + 2.);
    p[3] = x < 0.1 ? 1.0 : 0.0;
    p[4] = n ? y : 0.3;
    p[5] = M_PI;
}
