typedef __constant float fixed_t;
const sampler_t NEAREST = CLK_FILTER_NEAREST;
__constant sampler_t LINEAR = CLK_FILTER_LINEAR;
static __constant float FINE = 1.0f;
extern __constant float ELSEWHERE[];
fixed_t THROUGH_TYPEDEF = 1.0f;
CONSTANT_AS float FROM_HOST = 1.0f;
const HOST_T UNKNOWN = 1;
enum { NOT_A_VARIABLE };

const float GALLON = 3.785f; // want: program-scope-variable warning "is 'const' at program scope.*every vendor but NVIDIA"
static const int PRIMES[] = {2, 3, 5}, LAST = 5; // want: program-scope-variable, program-scope-variable
float gain = 2.0f; // want: program-scope-variable warning
__global int counter; // want: program-scope-variable warning
extern int linked; // want: program-scope-variable warning
__constant char *names[] = {"a"}; // want: program-scope-variable warning "after the '\*' too"
__local float tile[16]; // want: program-scope-variable error "outermost block of each kernel"
__private int mine; // want: program-scope-variable error
sampler_t bare = CLK_FILTER_NEAREST; // want: program-scope-variable warning "const sampler_t"
#if __OPENCL_C_VERSION__ >= 200
__global int guarded;
#endif

__kernel void k(void)
{
    const float own = 1.0f;
    static int calls; // want: program-scope-variable warning "'static' inside a function"
    static const int steps[] = {1, 2}; // want: program-scope-variable warning "remove 'static'"
    extern __local float dynamic[]; // want: program-scope-variable error "__local argument"
}
