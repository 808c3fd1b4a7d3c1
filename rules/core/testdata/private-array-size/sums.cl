float inner(int n)
{
    float b[150];
    return b[n];
}

float outer(int n)
{
    float a[160]; // want: private-array-size "'outer' and the functions it calls take 1240 bytes.*the largest, 'a', is indexed at run time"
    return a[n] + inner(n);
}

// The sum is reported where it is made, and not again in each caller.
__kernel void caller(__global float *out, int n)
{
    float small[4];
    out[0] = outer(n) + small[n];
}

__kernel void together(__global float *out, int n)
{
    float a[100];
    float b[200]; // want: private-array-size "of 'together' take 1200 bytes"
    out[0] = a[n] + b[n];
}

__kernel void apart(__global float *out, int n)
{
    if (n) {
        float a[200];
        out[0] = a[n];
    } else {
        float b[200];
        out[0] = b[n];
    }
    out[1] = inner(n) + inner(n + 1);
}

__kernel void past_a_limit_together(__global float *out, int n)
{
    char a[100000]; // want: private-array-size "'a' takes", private-array-size "200000 bytes.*on AMD"
    char b[100000]; // want: private-array-size "'b' takes"
}

float recursive(int n)
{
    float a[200];
    return a[n] + recursive(n - 1);
}
