typedef __local float shared_t;
#define SCRATCH() do { __local int spare; } while (0) // want: local-scope

float helper(__local float *given)
{
    __local float *row = given;
    __local float tile[16]; // want: local-scope error "'helper', which is not a kernel"
    shared_t total; // want: local-scope
    __local HOST_T typed[4]; // want: local-scope
    __local HOST_PTR maybe = given;
    LOCAL_AS float from_host[16];
    return row[0];
}

__kernel void k(int n)
{
    __local float tile[16];
    n++;
    shared_t late;
    __local int count = 0; // want: local-scope error "has an initializer"
    __local float *__local cursor;
    for (int i = 0; i < n; i++) {
        __local float *row = tile + i;
        __local float inner[4]; // want: local-scope error "nested block"
    }
    SCRATCH();
}

__kernel void declared_first(void);
void declared_first(void) { __local int fine; }

KERNEL_FQ void may_be_a_kernel(void)
{
    __local int fine;
    { __local int nested; } // want: local-scope
}

KERNEL_VOID no_result_type(void) { __local int fine; }
