static void clear(float *row)
{
    for (int i = 0; i < 16; i++)
        row[i] = 0; // want: out-of-bounds "of 'small', which has 8"
}

static float total(const float row[4], int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += row[i]; // want: out-of-bounds "element 16 of 'large'"
    return sum;
}

static float right_of(__local float *tile)
{
    return tile[get_local_id(0) + 1]; // want: out-of-bounds "in work-item 63"
}

static float left_of(__local float *tile) { return tile[get_local_id(0) - 1]; }

static float last(const float *row, int wide) { return wide ? row[15] : row[7]; }

static float checked(const float *row, int count)
{
    if (count < 16)
        return 0;
    return row[15];
}

static float moved(const float *row, int at)
{
    row -= 8;
    return row[at];
}

static float clamped(const float *row, int at)
{
    at = min(at, 7);
    return row[at];
}

static float ninth(const float *row) { return row[8]; }

__kernel __attribute__((reqd_work_group_size(64, 1, 1)))
void hand_over(__global float *out, int n)
{
    __local float tile[64];
    float small[8], large[16];
    clear(large);
    clear(small);
    out[0] = total(large + 8, 8) + total(small, n) + total(large + 12, 5);
    out[1] = right_of(tile);
    if (get_local_id(0) > 0)
        out[2] = left_of(tile);
    out[3] = last(small, 0) + last(small, n) + checked(small, n) + checked(small, 8) + moved(small, 8) + clamped(small, 9);
    const int wide = sizeof(small) > 32;
    if (wide)
        out[4] = ninth(small);
    if (HOST_WIDE)
        out[5] = ninth(small);
}
