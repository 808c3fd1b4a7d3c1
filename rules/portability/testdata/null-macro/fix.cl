void take(__global int *p);
__kernel void k(__global int *p)
{
    __global int *q = NULL; // want: null-macro
    if (NULL != p && p != (void *)0)
        take(NULL);
}
