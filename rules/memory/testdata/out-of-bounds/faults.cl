__constant int weights[] = {1, 2, 1};

typedef struct { int words[4]; int length; } key_t;

void constants(__global int *out, __global key_t *key)
{
    int a[4] = {0}, grid[2][3] = {{0}};
    const int last = sizeof a / sizeof a[0];
    out[0] = a[4];          // want: out-of-bounds error "'a.4.' reaches element 4 of 'a', which has 4; .* within 0 to 3"
    out[1] = a[-1];         // want: out-of-bounds "element -1"
    out[2] = a[last];       // want: out-of-bounds
    out[3] = weights[3];    // want: out-of-bounds
    out[4] = grid[1][3];    // want: out-of-bounds "of 'grid.1.', which has 3"
    out[5] = grid[2][0];    // want: out-of-bounds "of 'grid', which has 2"
    out[6] = grid[0][6];    // want: out-of-bounds "of 'grid', which has 6"
    out[7] = key->words[4]; // want: out-of-bounds
}

void loops(__global int *out, int n)
{
    int a[8], big[4096], i;
    for (i = 0; i <= 8; i++)
        a[i] = 0; // want: out-of-bounds "when i is 8"
    for (i = 8; i > 0; i--)
        a[i] = 0; // want: out-of-bounds
    for (i = 0; i < 8; i++) {
        int next = i + 1;
        if (n > 0)
            out[i] = a[next]; // want: out-of-bounds "when i is 7"
    }
    for (i = 0; i < n; i++)
        out[i] = a[i - 1]; // want: out-of-bounds "element -1"
    for (uint j = 7; j >= 0; j--)
        a[j] = 1; // want: out-of-bounds
    for (i = 0; i <= 4096; i++)
        big[i] = 0; // want: out-of-bounds "when i is 4096"
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            a[3 * y + x] = 0; // want: out-of-bounds "when y is 2, when x is 2"
    for (int from = 0, to = 0; from < 5; from++, to += 2)
        a[to] = from; // want: out-of-bounds
    for (i = 1; i <= 8; i *= 2)
        a[i] = 0; // want: out-of-bounds
}

void pointers(__global float4 *out)
{
    float a[6] = {0};
    float *upper = a + 4;
    out[0] = vload4(1, a);         // want: out-of-bounds "elements 4 to 7 of 'a', which has 6"
    vstore4(out[1], 0, &a[3]);     // want: out-of-bounds
    out[2] = ((float4 *)a)[1];     // want: out-of-bounds
    out[3] = upper[2];             // want: out-of-bounds "element 6"
    *(a + 6) = 0;                  // want: out-of-bounds
    for (int i = 0; i < 3; i++)
        out[i].xyz = vload3(i, a); // want: out-of-bounds "when i is 2"
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void stated_size(__global int *out)
{
    __local int tile[64], small[32];
    int me = get_local_id(0);
    small[me] = 0;         // want: out-of-bounds "in work-item 63"
    out[0] = tile[me + 1]; // want: out-of-bounds
    if (me <= 32)
        small[me] = 1; // want: out-of-bounds "in work-item 32"
    for (int i = me; i < 100; i += get_local_size(0))
        tile[i] = 0; // want: out-of-bounds
}

__kernel void any_size(__global int *out)
{
    __local int tile[256];
    out[get_group_id(0)] = tile[get_local_id(0) - 1]; // want: out-of-bounds "element -1 .* in work-item 0"
    tile[get_global_id(0)] = 0;                       // want: out-of-bounds "outside the first work-group"
}

int unrolled(__global key_t *key)
{
    int sum = key->words[3];
    sum += key->words[4]; // want: out-of-bounds
    sum += key->words[5];
    return sum + key->words[6];
}
