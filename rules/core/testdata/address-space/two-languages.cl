#ifdef ON_DEVICE
#define GLOBAL __global
#else
#define GLOBAL
#endif
#define BUFFER(type) GLOBAL type *

void bump(GLOBAL int *counter) { atomic_inc(counter); }
void nested(BUFFER(int) counter) { atomic_inc(counter); }
void caller(__global int *g) { bump(g); }

void wrong(GLOBAL int *g)
{
    int *p = g; // want: address-space warning
}
