#define SET_FROM_TABLE(i) through_macro = (i)

__kernel void host_types(__global real *out, int n)
{
    real sum, tile[TILE], set, rows[TILE];
    for (int i = 0; i < n; i++)
        sum += out[i]; // want: uninitialized "'sum'"
    out[0] = tile[0]; // want: uninitialized "'tile'"
    set.x = 0;
    rows[0] = set;
    out[1] = rows[1];
    HOST_SPACE real shared;
    out[2] = shared;
}

__kernel void host_functions(__global float *out)
{
    float named, lent[4], unnamed;
    load_value(named);
    load_row(lent);
    out[0] = named + lent[0];
    out[1] = unnamed; // want: uninitialized
}

__kernel void host_macros(__global float *out)
{
    float hidden;
    LOAD_ALL(out);
    out[0] = hidden;
    float bare;
    SET_UP
    out[1] = bare;
    float optional;
    if (HOST_FLAG)
        optional = 1.0f;
    out[2] = optional;
}

void per_vendor(float *value)
{
#ifdef IS_FIRST
    *value = 1.0f;
#endif
#ifdef IS_SECOND
    *value = 2.0f;
#endif
}

__kernel void branches_in_a_helper(__global float *out)
{
    float value;
    per_vendor(&value);
    out[0] = value;
}

__kernel void branches(__global float *out)
{
    float chosen, through_macro, forgotten;
#if defined(MODE_A)
    chosen = 1.0f;
#elif defined(MODE_B)
    chosen = 2.0f;
    SET_FROM_TABLE(2);
#endif
    out[0] = chosen + through_macro;
    out[1] = forgotten; // want: uninitialized
}

__kernel void assembly(__global uint *out)
{
    uint lane;
    __asm__("mov.u32 %0, %%laneid;" : "=r"(lane));
    out[0] = lane;
}
