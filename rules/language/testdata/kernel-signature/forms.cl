typedef size_t count_t;
typedef struct { float gain; struct { bool on[2]; } flags; } options_t;
typedef struct { __global float *data; int length; } view_t;
typedef struct { float *data; } loose_t;
typedef struct { float4 tint; int steps[2]; } plain_t;
typedef __global float *buffer_t;

__kernel void sizes(bool on, // want: kernel-signature error "'on' has type 'bool'.*'int' or 'uchar'"
                    const count_t n, // want: kernel-signature error "'count_t'"
                    ptrdiff_t step, // want: kernel-signature error "'int' or 'long'"
                    uintptr_t address, // want: kernel-signature error
                    options_t options, // want: kernel-signature error "holds 'on' of type 'bool'"
                    event_t event) {} // want: kernel-signature error

__kernel void pointers(float *data, // want: kernel-signature error "write '__global float \*'"
                       int table[4], // want: kernel-signature error
                       __private int *mine, // want: kernel-signature error
                       __global int count, // want: kernel-signature error "a value in __global memory"
                       __global float **rows, // want: kernel-signature error
                       __global float *__global *shared, // want: kernel-signature warning "pointer to a pointer"
                       view_t view, // want: kernel-signature warning "holds the pointer 'data'"
                       loose_t loose) {} // want: kernel-signature error

__kernel int result(void) { return 0; } // want: kernel-signature error "returns 'int'"
static __kernel void hidden(void) {} // want: kernel-signature error "'static'"
__kernel void main(void) {} // want: kernel-signature error "'main'"
__kernel void prototype(bool); // want: kernel-signature error "an unnamed parameter"
__attribute__((reqd_work_group_size(8, 1, 1))) void helper(void) {} // want: kernel-signature error "not a kernel"

__kernel void fine(buffer_t a, __local int b[4], __constant options_t *c, __global size_t *d, plain_t e, ulong f,
                   __read_only image2d_t g, sampler_t h, __private const int i, __global view_t *j) {}
bool not_a_kernel(bool on, size_t n, float *p) { return on; }

__kernel void from_host(HOST_T n, GLOBAL_AS float *data, HOST_T *typed) {}
KERNEL_FQ __attribute__((reqd_work_group_size(8, 1, 1))) void may_be_a_kernel(void) {}
INLINE void may_be_a_helper(size_t n, float *p) {}
