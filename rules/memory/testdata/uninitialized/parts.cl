typedef struct { float weights[4]; int count; float total; } bag_t;
typedef union { float number; uint bits; } pun_t;

__kernel void lanes(__global float4 *out, __global float *scalars, __write_only image2d_t image, float s)
{
    float4 a, b, c, d, e;
    a.xyz = (float3)(s);
    scalars[0] = a.x + a.z;
    scalars[1] = a.w; // want: uninitialized "'a.w' is read"
    b.lo = (float2)(s);
    scalars[2] = dot(b, b); // want: uninitialized "lane s2 of 'b'"
    c.x = c.y = c.z = s;
    c *= 2.0f;
    out[0] = c + 1.0f; // want: uninitialized "lane s3 of 'c'"
    d.x = s;
    d.y += s; // want: uninitialized "'d.y'"
    out[1] = e; // want: uninitialized "'e' is read"

    float4 halves, padded, grey;
    halves.even = (float2)(s);
    halves.odd = (float2)(s);
    out[2] = halves;
    padded.xyz = (float3)(s);
    float4 scaled = padded * 2.0f;
    scalars[3] = scaled.x + length(padded.xyz) + cross(padded, padded).x;
    grey.x = s;
    write_imagef(image, (int2)(0), grey);

    float3 three;
    three.x = three.y = three.z = s;
    scalars[4] = length(three);
    float8 nested;
    nested.hi.lo = (float2)(s);
    scalars[5] = nested.s4;
}

__kernel void arrays(__global float *out, __global const uint *in, int n)
{
    uint bins[16];
    for (int i = 0; i < n; i++)
        bins[in[i] & 15]++; // want: uninitialized "'bins' is read"

    float few[4], short_loop[8], table[2][3];
    few[0] = few[1] = few[2] = 1.0f;
    out[0] = few[n & 1];
    out[1] = few[3]; // want: uninitialized "'few\[3\]'"
    for (int i = 1; i < 8; i++)
        short_loop[i] = in[i];
    for (int i = 0; i < 8; i++)
        out[i] = short_loop[i]; // want: uninitialized
    for (int i = 0; i < 3; i++)
        table[0][i] = 0.0f;
    out[2] = table[1][0]; // want: uninitialized

    float viewed[4];
    float *view = viewed + 1;
    view[0] = 1.0f;
    out[3] = viewed[1];
    out[4] = view[1]; // want: uninitialized

    float loaded[4];
    vstore4(vload4(0, loaded), 0, out); // want: uninitialized
}

__kernel void sound_arrays(__global float *out, __global const float *in, int n)
{
    float powers[8], some[8], walked[8], stored[8], flat[2][4], early[8], skipping[8], sorted[8];
    powers[0] = 1.0f;
    for (int i = 0; i < 7; i++)
        powers[i + 1] = powers[i] * 2.0f;
    for (int i = 0; i < 4; i++)
        some[i] = in[i];
    for (int i = 0; i < 8; i++)
        out[i] = i < 4 ? some[i] : powers[7];
    for (float *p = walked; p != walked + 8; p++)
        *p = 0.0f;
    vstore8((float8)(0.0f), 0, stored);
    for (int i = 0; i < 8; i++)
        flat[0][i] = 0.0f;
    early[0] = in[0];
    for (int i = 0; i < 8; i++) {
        out[i] = early[i];
        if (n)
            break;
    }
    for (int i = 0; i < 4; i++) {
        skipping[i] = 0.0f;
        i += 4;
        skipping[i] = 0.0f;
    }
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < i; j++)
            out[j] = sorted[j];
        sorted[i] = in[i];
    }
    out[0] = walked[7] + stored[7] + flat[1][3] + skipping[4];

    uchar bytes[8] __attribute__((aligned(8)));
    *(ulong *)bytes = 0;
    out[1] = bytes[7];
}

__kernel void records(__global float *out, __global bag_t *bags, int n)
{
    bag_t bag, blank, partial;
    for (int i = 0; i < n; i++)
        bag.weights[i] = 1.0f;
    bag.count = n;
    out[0] = bag.weights[3] + bag.count;
    bag.total += 1.0f; // want: uninitialized "'bag.total'"
    bags[0] = blank; // want: uninitialized
    partial.count = 0;
    bags[1] = partial;

    pun_t pun;
    pun.number = 1.0f;
    out[1] = pun.bits;
    union { ulong wide; uint narrow; } cut;
    cut.narrow = n;
    out[2] = (uint)cut.wide;
}
