typedef __write_only image2d_t target_t;
typedef image2d_t source_t;
float4 sample(image2d_t image);
void store(target_t image);

__kernel void buffers(__read_only __global float *in, // want: access-qualifier error "on 'float'; write 'const'"
                      __global write_only float *out, // want: access-qualifier error "remove it"
                      __global HOST_T *__read_write both, // want: access-qualifier error "on a pointer"
                      __global __read_only HOST_T *typed, // want: access-qualifier error
                      read_only int n, // want: access-qualifier error
                      read_only HOST_IMAGE maybe) {}

__kernel void images(image2d_t in, target_t out, sampler_t sampler, HOST_ACCESS image2d_t unknown,
                     __write_only source_t again, // want: access-qualifier error "already __read_only"
                     __read_only __write_only image2d_t twice) // want: access-qualifier error
{
    int2 at = get_image_dim(out);
    write_imagef(out, at, read_imagef(in, sampler, at) + sample(in));
    write_imagef(unknown, at, sample(unknown));
    store(out);
    write_imagef(in, at, (float4)(0.0f)); // want: access-qualifier error "'in' is a __read_only image but 'write_imagef' writes it"
    read_imagef(out, sampler, at); // want: access-qualifier error "reads it"
    sample(out); // want: access-qualifier error "'sample' takes a __read_only one"
    store(in); // want: access-qualifier error
}
