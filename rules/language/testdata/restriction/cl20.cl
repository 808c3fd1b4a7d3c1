// options: -cl-std=CL2.0
typedef int (^step_t)(int);
step_t twice = ^(int x) { return 2 * x; };
extern step_t elsewhere; // want: restriction error "'extern' block"
clk_event_t done; // want: restriction error "at program scope"
__global atomic_int total = ATOMIC_VAR_INIT(0);
struct steps { step_t first; }; // want: restriction error
int apply(step_t step); // want: restriction error "takes a block"

__kernel void k(pipe int in, int n)
{
    pipe int copy; // want: restriction error "not a parameter"
    atomic_int count = 0; // want: restriction error "atomic_init"
    step_t unset; // want: restriction error "no initializer"
    step_t next = ^(int x) { return twice(x) + n; };
    step_t both = ^(int x) { return next(x); }; // want: restriction error "captures the block 'next'"
    next = twice; // want: restriction error
}
