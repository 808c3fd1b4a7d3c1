typedef struct { int reading[4]; __global int *link; } gauge_t;
typedef int row_t[4];
__constant int TABLE[4] = {1, 2, 3, 4};

int plain(const int *p);
int listed(const int a[4]);
int through_typedef(row_t row);
int explicit_private(__private int *p);
int in_global(__global int *p);
void nested(int **p);

int *leak(__global int *g)
{
    return g; // want: address-space warning "the function returns an unqualified"
}

void disjoint(__global int *g, __local int *l, __constant int *c, int *p, int choice)
{
    int mine = 0;
    g = l; // want: address-space error "'l' is a __local pointer but 'g' is a __global pointer, so every compiler"
    p = c; // want: address-space error
    g = p; // want: address-space error
    c = g; // want: address-space error
    g = (__global int *)&mine; // want: address-space error "is cast to a __global pointer"
    plain(TABLE); // want: address-space error "'plain' takes an unqualified pointer.*'__constant const int \*'"
    in_global(l + 1); // want: address-space error
    listed(g); // want: address-space error
    mine = g == l; // want: address-space error "other operand"
    mine = g - l; // want: address-space error
    mine = *(choice ? g : l); // want: address-space error "other arm"
    const char *name = "gauge"; // want: address-space error "string literal"
    gauge_t gauge = {{0}, l}; // want: address-space error
    nested(&g); // want: address-space error "a pointer to a __global pointer"
}

void only_generic(__global gauge_t *gauges, __local int *l, int *p)
{
    int *first = gauges->reading; // want: address-space warning "every vendor but NVIDIA.*'__global int \*'"
    plain(l); // want: address-space warning
    l = (__local int *)p; // want: address-space warning
    *p = *(int *)l; // want: address-space warning "cast to '__local int \*'"
    *p = p == l; // want: address-space warning
}

void only_private(gauge_t *gauge, int *p)
{
    listed(gauge->reading); // want: address-space warning "as an array.*NVIDIA.*write the parameter as a pointer"
    through_typedef(p); // want: address-space warning
    explicit_private(p); // want: address-space warning "on both pointers or on neither"
}

void builtins(__global float *g, __local float *l, __constant float *c, float *p, int *counter)
{
    atomic_inc(counter); // want: address-space error "'atomic_inc' takes a __global or __local pointer"
    vstore4((float4)(0.0f), 0, c); // want: address-space error
    fract(1.5f, c); // want: address-space error
    async_work_group_copy(l, p, 4, 0); // want: address-space error
    prefetch(l, 4); // want: address-space error
    vstore4(vload4(0, c) + vload4(0, g) + vload4(0, l), 0, p);
    fract(1.5f, p);
}

void legal(__global int *g, __constant int *c, int a[4], __global gauge_t *gauges)
{
    int copy = *c + TABLE[1], own[4];
    const int kept = c[0];
    gauge_t gauge = gauges[0];
    int *p = &copy, **pp = &p;
    __global const void *any = g;
    __global int **address = &g;
    void *erased = address;
    listed(own), listed(a), listed(gauge.reading), plain(a), explicit_private(&copy), nested(pp);
    g = 0, g = NULL, c = (void *)0;
    copy = c == NULL || g != (void *)0;
    g = copy ? g : NULL;
    g = (__global int *)(size_t)c;
    in_global(gauge.link);
}
