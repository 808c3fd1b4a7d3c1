// Nothing here is declared in full, and nothing is wrong.
typedef struct { int id; EXTRA_FIELDS } particle;
typedef struct { T value; int count; } PACKED cell;
typedef float lanes VECTOR_OF(4);
typedef struct host_defined host_defined;

OVERLOAD float twice(float x) { return x + x; }
OVERLOAD int twice(int x) { return x + x; }
OVERLOAD T twice(T x) { return x + x; }
float NAME(scale)(float x) { return x; }
int NAME(shift)(int x) { return x; }
float blend(float x, MORE_PARAMETERS) { return x * weight; }
float plain(int a, int b, int c) { return a + b + c; }
float first(__global struct node *n) { return n->weight; }

struct options {
    int width;
#ifdef WITH_DEPTH
    int depth;
#endif
};

int area(int width
#ifdef WITH_DEPTH
    , int depth
#endif
) { return width; }

#if PRECISION == SINGLE
typedef float real;
#endif
#if PRECISION == DOUBLE
typedef double real;
#endif

void clear(__local float *tile, int n)
{
    EACH(i, n) tile[i] = 0;
}

KERNEL_FQ void use(__global particle *p, __global struct node *nodes, __global host_defined *h, struct options o, GLOBAL T *data)
{
    float4 v = (float4)(COMPONENTS);
    lanes l = (lanes)(1, 2, 3, 4);
    int table[] = {VALUES};
    cell c = {1, 2, 3}, cells[2] = {{0}, FIRST_CELL};
    host_defined copy = h[1];

    p->mass = first(nodes) + blend(1, 2, 3) + plain(TWO_ARGUMENTS, 1) + twice(1.0f) + copy.anything + l.x;
    v.COMPONENT = v.sLANE + c.FIELD + o.depth + area(1, 2) + table[9] + sizeof(host_defined);
    AT(data, 1, 2) = mad(THREE_ARGUMENTS) + min(data[0], 1) + length * step;
    element(data, 1)++;
    v.m_count = 1;
    rotate();
    CONVERT(v.nothing, float4, 2d, +);
    load(float4, word, data);
    v = SELECT ? v : 0;
    v = CAT(convert_, T)(v) + vload4(0, data);
    int *none = NULL_POINTER;

    FOR_EACH(i) {
        if (i)
            continue;
        break;
    }
    DISPATCH(o.width) {
    case 1:
        goto done;
    }
}
