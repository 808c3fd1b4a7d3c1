// target: legacy
__kernel void small(__global int *out, int n)
{
    int values[17]; // want: private-array-size "budget of 64"
    out[0] = values[n];
}
