// options: -cl-std=CL3.0
void f(__global int *g, int *p)
{
    p = g; // want: address-space warning "devices without __opencl_c_generic_address_space"
}
