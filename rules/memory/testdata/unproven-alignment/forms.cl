uint exported(__global const uchar *p) { return *(__global const uint *)p; } // want: unproven-alignment
uint called(__global const uchar *p) { return *(__global const uint *)p; }

__kernel void forms(__global const uchar *bytes, __global uint *out, __local uchar *scratch, int pitch)
{
    size_t i = get_global_id(0);
    out[0] = *(__global const uint *)(bytes + i * pitch); // want: unproven-alignment "nothing here shows"
    out[1] = *(__global const uint *)(bytes + out[i]); // want: unproven-alignment
    out[2] = *(__local uint *)scratch; // want: unproven-alignment
    out[3] = *(__global const uint *)(bytes + 4 * i * pitch) + called(bytes + 4);
    out[4] = *(__global const uint *)(bytes + (pitch & ~3));
    out[5] = *(__global const uint *)(bytes + i); // misaligned-cast has this one
    out[6] = *(__global const uint *)(bytes + HOST_OFFSET);
    if (pitch % 4 == 0)
        out[7] = *(__global const uint *)(bytes + i * pitch);
}
