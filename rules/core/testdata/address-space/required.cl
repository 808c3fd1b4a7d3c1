// options: -cl-std=CL3.0
// requires: __opencl_c_generic_address_space
int listed(int a[4]);

void f(__global int *g, int *p)
{
    listed(p); // want: address-space error
    p = g;
}
