// target: nvidia
int listed(int a[4]);

void f(__global int *g, int *p)
{
    listed(p); // want: address-space error
    p = g;
}
