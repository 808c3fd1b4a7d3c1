// options: -cl-std=CL2.0
__kernel void k(__read_write image2d_t both, sampler_t sampler, pipe int in, __write_only pipe int out,
                __read_write pipe int neither) // want: access-qualifier error "a pipe cannot"
{
    int packet;
    write_imagef(both, (int2)(0), read_imagef(both, (int2)(0)));
    read_imagef(both, sampler, (int2)(0)); // want: access-qualifier error "through a sampler"
    read_pipe(in, &packet);
    write_pipe(out, &packet);
    write_pipe(in, &packet); // want: access-qualifier error
    read_pipe(out, &packet); // want: access-qualifier error
}
