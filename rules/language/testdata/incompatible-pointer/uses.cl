void fill(__global float *p);

__global int *uses(__global int *i, __global uint *u, __global float2 *f2, __global void *any, __global T *unknown)
{
    float rows[2][4];
    __global float *f = i;   // want: incompatible-pointer error "'__global float \*' cannot be initialised from '__global int \*'"
    f = f2;                  // want: incompatible-pointer error "cannot be assigned"
    fill(f2);                // want: incompatible-pointer error "argument 1 of 'fill'"
    float *row = rows;       // want: incompatible-pointer error "first element"
    atomic_add(f, 1);        // want: incompatible-pointer error "argument 1 of 'atomic_add'"
    vload4(0, f2);           // want: incompatible-pointer error "no overload of 'vload4' takes '__global float2 \*'"
    if (f == i) {}           // want: incompatible-pointer warning
    any = *i ? f : i;        // want: incompatible-pointer warning
    i = u;
    i = any;
    i = unknown;
    fill((__global float *)f2);
    return f;                // want: incompatible-pointer error "cannot be returned"
}
