__kernel void k(__global int *p)
{
    int pipe = p[0]; // want: reserved-identifier warning "keyword since OpenCL C 2.0"
    int generic = pipe;
}
