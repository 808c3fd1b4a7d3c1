typedef float4 colour;

__kernel void mistakes(__global colour *out, __global const int4 *in, T unknown)
{
    colour c = in[0];              // want: type-error error "'colour' \(float4\) cannot be initialised from 'int4'; use 'convert_float4'"
    uchar4 bytes = 0;
    bytes += 1;                    // want: type-error "outranks its lanes; cast the scalar to 'uchar'"
    c = c * 0.5;                   // want: type-error "write '0.5f'"
    c.xx = 0;                      // want: type-error "names a lane twice"
    float dot = c.x % 2;           // want: type-error "use 'fmod'"
    dot = dot(c, c);               // want: type-error "the variable 'dot' hides the built-in"
    out[unknown] = c.s7 + unknown; // want: type-error "has 4 lanes, so it has no lane 's7'"
    c = fmax(c, in[0]);            // want: type-error "no overload fits 'fmax\(float4, int4\)'"
    c = -(c + in[0]).x * c;        // want: type-error "cannot mix"
    barrier();                     // want: type-error "no overload|takes 1 argument"
    c.xyzq = c;                    // want: type-error "does not name lanes"
    if (c < 1) {}                  // want: type-error "use 'any' or 'all'"
}
