__kernel void slips(__global float *values, int width, int offset)
{
    int index = get_global_id(0);
    values[indx] = 0;      // want: type-error "'indx' is not declared; did you mean 'index'"
    values[indx + 1] = 0;
    values[widht] = 0;     // want: type-error "'width'"
    values[offfset] = 0;   // want: type-error "'offset'"
    valuas[0] = 0;         // want: type-error "'values'"
}

__kernel void neighbours(__global float *src_step, int xsize, int row, int size0, int dim_xy, int in_w_pad, int index, int count)
{
    src_step[0] = srcx_step + ysize + rows + nrow + size1 + dim_yx + in_h_pad + INDEX + Index + idx + cont(1) + helper(cuont);
}

__kernel void declared_out_of_sight(__global int *out, int stride)
{
#ifdef PADDED
    int strde = 2;
#endif
    out[0] = strde;
}

__kernel void declared_by_a_macro(__global int *out, int height)
{
    DECLARE_SIZES;
    out[0] = heigt;
}

void everyday(__global int *out)
{
    out[get_gobal_id(0)] = get_global_idx(0) + get_local_ids(0); // want: type-error "did you mean 'get_global_id'"
    barier(CLK_LOCAL_MEM_FENCE); // want: type-error "did you mean 'barrier'"
}
