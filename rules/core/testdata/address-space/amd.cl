// target: amd
int listed(int a[4]);

void f(__global int *g, int *p)
{
    listed(p);
    p = g; // want: address-space error "refused on AMD without -cl-std=CL2.0"
}
