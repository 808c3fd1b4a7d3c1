void helper(GLOBAL_AS float *data, HOST_PTR other);
void plain(float *data);

KERNEL void k(GLOBAL_AS float *data, __global float *g, __local real_t *l)
{
    plain(data);
    helper(g, g);
    HOST_CALL(g);
    LOCAL_AS float tile[4];
    __local float *row = tile;
    __global real_t *wrong = l; // want: address-space error
}

void scale(DATA *row);

// DATA and DATA4 show here that they hold no address space. Nothing shows that of CELL.
__kernel void typed(SIZES __global DATA *in, __global float *g)
{
    DATA *row = in + STRIDE; // want: address-space warning
    DATA4 four = *(DATA4 *)g; // want: address-space warning
    scale(in); // want: address-space warning
    __global DATA *same = in;
    GLOBAL_AS DATA *hosted = in;
    CELL *cell = g;
    DATA own[2];
    scale(own);
}
