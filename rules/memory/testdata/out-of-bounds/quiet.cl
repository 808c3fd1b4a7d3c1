typedef struct { int length; int items[1]; } list_t;

void not_accessed(__global long *out, __global list_t *list)
{
    int a[4] = {0}, grid[2][3] = {{0}};
    int *end = &a[4];
    out[0] = end[-1] + sizeof a[9] + list->items[5] + grid[0][5] + (grid[2] - grid[0]);
    out[1] = ADDRESS_OF(a[4]);
    if (sizeof(int) == 8)
        out[2] = a[7];
    switch (4) {
    case 8:
        out[3] = a[7];
    }
    if (WIDTH > 4)
        out[4] = a[4];
    return;
    out[5] = a[4];
}

void guarded(__global int *out, int n)
{
    int a[8] = {0}, i;
    for (i = 0; i < 10; i++) {
        if (i < 8)
            a[i] = 0;
        out[i] = i > 0 && i <= 8 ? a[i - 1] : 0;
        if (i < n)
            a[i] = 1;
        bool fits = false;
        if (i < 8)
            fits = true;
        if (fits)
            a[i] = 2;
        a[i % 8] = a[i & 7] + a[min(i, 7)];
        if (i >= 8)
            continue;
        a[i] = 3;
    }
    for (i = 0; i < 100; i++) {
        a[i] = 0;
        if (--n == 0)
            break;
    }
    for (i = 0; i < 16; i++) {
        a[i / 2] = 0;
        i++;
    }
    for (i = 0; i < 16 && i < n; i++)
        a[i] = 0;
    for (i = 0; i < 8; i++)
        for (int j = 0; j < 8 - i; j++)
            a[i + j] = 0;
    for (i = 7; i > 0; i--)
        a[i] = a[i - 1];
    for (i = 0; i < n; i++)
        out[i] = a[i];
}

void changed(__global int *out)
{
    int a[4] = {0}, i = 4, j = 4, k = 4;
    int *p = a + 4;
    i--;
    p -= 4;
    frexp(1.0f, &j);
    SET(k, 0);
    out[0] = a[i] + a[j] + a[k] + p[0];
}

__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void ids(__global int *out, int n)
{
    __local int tile[64], small[32];
    int me = get_local_id(0);
    if (me < n)
        small[me] = 0;
    for (int i = me; i < n; i += 64)
        small[i] = 0;
    for (int span = 32; span > 0; span /= 2)
        if (me < span)
            tile[me] += tile[me + span];
    out[get_group_id(0)] = tile[get_global_id(0) % 64] + tile[get_global_id(0) - get_group_id(0) * 64];
    if (me == 0 || me >= 32)
        return;
    small[me] = small[me - 1];
}

__kernel void unknown_size(__global int *out)
{
    __local int tile[16], sized[GROUP];
    tile[get_local_id(0) + 1] = sized[100] + tile[get_global_id(0)];
}
