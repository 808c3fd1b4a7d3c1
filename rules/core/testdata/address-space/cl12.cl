// options: -cl-std=CL1.2
int listed(int a[4]);

void f(__global int *g, int *p)
{
    listed(p);
    p = g; // want: address-space error "OpenCL C 1.2 refuses it"
}
