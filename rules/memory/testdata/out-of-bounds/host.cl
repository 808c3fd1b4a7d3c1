__kernel void faults(__global float *out)
{
    float window[TAPS], grid[ROWS][2 * RADIUS];
    __local float tile[GROUP];
    for (int i = 0; i <= TAPS; i++)
        window[i] = 0; // want: out-of-bounds "past the end of 'window', whatever its length 'TAPS' is"
    for (int i = -RADIUS; i <= RADIUS; i++)
        grid[1][i + RADIUS] = 0; // want: out-of-bounds
    out[0] = tile[GROUP];               // want: out-of-bounds
    out[1] = tile[get_local_id(0) - 1]; // want: out-of-bounds "before the start"
}

__kernel void sound(__global float *out)
{
    float window[TAPS + 1], row[WIDTH], grid[ROWS][WIDTH];
    __local float tile[GROUP];
    for (int i = 0; i <= TAPS; i++)
        window[i] = 0;
    for (int i = 0; i < WIDTH; i += 3)
        row[i + 2] = 0;
    for (int i = 0; i <= WIDTH; i++)
        if (i < WIDTH)
            row[i] = 0;
    for (int i = 0; i <= LAST; i++)
        row[i] = 0;
    for (int i = 0; i < ROWS; i++)
        grid[i][WIDTH - 1] = 0;
    if (get_local_id(0) > 0)
        out[0] = tile[get_local_id(0) - 1];
    out[1] = tile[64] + tile[GROUP - 1] + tile[GROUP / 2] + row[100000];
}
