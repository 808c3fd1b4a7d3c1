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
