typedef struct { uchar tag; uchar body[7]; } packet_t;
typedef uint loose_t __attribute__((aligned(1)));
typedef struct __attribute__((packed)) { uint value; } packed_t;

__kernel void faults(__global const uchar *bytes, __global float *floats, __global packet_t *packets, __global uint *out, int base, int n)
{
    size_t i = get_global_id(0);
    out[0] = *(__global const uint *)(bytes + 2); // want: misaligned-cast error "always 2 past"
    out[1] = *(__global const uint *)(bytes + i); // want: misaligned-cast warning "moves by 1 .* work-item"
    out[2] = *(__global const uint *)&bytes[i * 4 + 1]; // want: misaligned-cast "always 1 past"
    out[3] = *(__global const uint *)(bytes + base + 3 * i); // want: misaligned-cast "moves by 3"
    *(__global float4 *)(floats + i * 3) = 0.0f; // want: misaligned-cast "aligned to 16 bytes.*vload4"
    out[4] = *(__global uint *)packets[i].body; // want: misaligned-cast
    int x = get_group_id(0) * get_local_size(0) + get_local_id(0);
    __global float *row = floats + mad24((int)get_global_id(1), n, x);
    ((__global float2 *)row)[0] = 0.0f; // want: misaligned-cast
    for (int at = 0; at < n; at += 6)
        out[5] += *(__global const uint *)(bytes + at); // want: misaligned-cast "loop round"
    __global const uchar *cursor = bytes;
    while (n-- > 0) {
        out[6] += *(__global const ushort *)cursor; // want: misaligned-cast "loop round"
        cursor += 3;
    }
    __global const void *untyped = bytes + 1;
    __global const uint *typed = untyped; // want: misaligned-cast
    out[7] = *typed + *(__global const uint *)((size_t)bytes + 1); // want: misaligned-cast
    bytes += i << 1;
    out[8] = *(__global const uint *)bytes; // want: misaligned-cast "moves by 2"
}

__kernel void sound(__global const uchar *bytes, __global float *floats, __global uint *out, int pitch, int n)
{
    size_t i = get_global_id(0);
    out[0] = ((__global const uint *)bytes)[i];
    out[1] = *(__global const uint *)(bytes + 4 * i + 8);
    out[2] = *(__global const uint *)(bytes + (i & ~3));
    out[3] = *(__global const uint *)(bytes + i - i % 4);
    out[4] = *(__global const uint *)(bytes + i / 4 * 4);
    out[5] = *(__global const uint *)(bytes + i + 3 * i);
    out[6] = *(__global const uint *)(bytes + i * pitch);
    out[7] = *(__global const uint *)(bytes + pitch + 1);
    out[8] = *(__global const uint *)(bytes + i - get_local_id(0));
    out[9] = *(__global const loose_t *)(bytes + i) + ((__global const packed_t *)(bytes + i))->value;
    out[10] = *(__global const uint *)(bytes + i * HOST_STEP);
    out[11] = *(__global const HOST_T *)(bytes + i);
    for (int at = 0; at < n; at += 4)
        *(__global float4 *)(floats + at) = 0.0f;
    int moved = 1;
    moved += 3;
    out[12] = *(__global const uint *)(bytes + moved);
    int rounded = i;
    if (n)
        rounded *= 4;
    else
        rounded = 0;
    out[13] = *(__global const uint *)(bytes + rounded);
    if (sizeof(int) == 2)
        out[14] = *(__global const uint *)(bytes + 2);
}

__kernel void tested(__global const uchar *bytes, __global uint *out)
{
    size_t i = get_global_id(0);
    if (i % 4 == 0)
        out[0] = *(__global const uint *)(bytes + i);
    if (get_local_id(0) == 0)
        out[1] = *(__global const uint *)(bytes + i);
    bool aligned = ((size_t)(bytes + i) & 3) == 0;
    out[2] = aligned ? *(__global const uint *)(bytes + i) : 0;
    if (bytes[i] & 1)
        out[3] = *(__global const uint *)(bytes + i); // want: misaligned-cast
    if (i & 3)
        return;
    out[4] = *(__global const uint *)(bytes + i);
}
