enum { SIDES = 6 };
typedef struct { float x, y; } point_t;
float helper(void);

__constant float SCALE = 2.0f * M_PI_F / SIDES;
__constant float TABLE[] = {1.0f, -INFINITY, sizeof(SCALE), (float)'a', SIDES > 4 ? 1.0f : helper()};
__constant float4 GREY = (float4)((float2)(0.5f), 0.5f, 1.0f) * 2.0f;
__constant point_t ORIGIN = {.y = 1.0f};
__constant float *__constant SECOND = TABLE + 1, *__constant HEIGHT = &ORIGIN.y;
__constant char *__constant NAMES[] = {"low", "high"};
__constant float FROM_HOST = HOST_MACRO(SCALE) + HOST_VALUE;
extern __constant float ELSEWHERE[4];
__constant int WIDTH = 8, AREA = WIDTH * WIDTH;
__constant const float FULL = 255.0f, STEP = 1.0f / FULL;

__constant float UNSET; // want: constant-initializer error "has no initializer"
__constant float ROOT = sqrt(2.0f); // want: constant-initializer error "initialized with 'sqrt\(2.0f\)'"
__constant float BITS[] = {0.0f, as_float(1)}; // want: constant-initializer error
__constant point_t CALLED = {.x = helper()}; // want: constant-initializer error
__constant float LINKED = ELSEWHERE[0]; // want: constant-initializer error
__constant float DOUBLED = 2.0f * SCALE; // want: constant-initializer warning "reads the variable 'SCALE'"
__constant float PICKED = TABLE[1]; // want: constant-initializer warning
__constant float4 LIGHT = GREY * 2.0f; // want: constant-initializer warning
__constant float MISSING = NAN; // want: constant-initializer warning "'NAN'"
__constant float SPELLED = 0.0f / 0.0f;
const int FIRST = get_global_id(0); // want: constant-initializer error "program-scope variable"

float in_helper(__constant float *fine)
{
    __constant float *pointer = fine;
    extern __constant float OTHER;
    __constant float taps[2] = {0.5f, 0.5f}; // want: constant-initializer error "'in_helper', which is not a kernel"
    static __constant float kept = 1.0f; // want: constant-initializer warning "'static' inside a function"
    return taps[0];
}

__kernel void k(float noise)
{
    __constant float taps[2] = {0.5f, 0.5f};
    const float twice = 2.0f * noise;
    __constant float scale = 1.0f / noise; // want: constant-initializer error "make it 'const'"
    __constant float again = twice; // want: constant-initializer error
    __constant size_t size = sizeof noise;
    if (noise > 0.0f) {
        __constant float inner = 1.0f; // want: constant-initializer error "a nested block"
    }
}

KERNEL_FQ void maybe_a_kernel(void)
{
    __constant float taps[2] = {0.5f, 0.5f};
}
