typedef struct { float4 tint; int steps[2]; __global int *out; } style_t;
typedef __constant style_t *style_ptr;
__constant int LIMIT = 4;
#define RESET(x) x = 0 // want: constant-write

void f(style_ptr style, __constant float *gain, __constant HOST_T *unknown, CONSTANT_AS int *maybe)
{
    LIMIT = 5; // want: constant-write error "'LIMIT' is in __constant memory"
    gain[1] *= 2.0f; // want: constant-write
    (*gain)++; // want: constant-write
    --style->steps[1]; // want: constant-write
    style->tint.xy = (float2)(0.0f); // want: constant-write
    *style = style[1]; // want: constant-write
    "text"[0] = 'T'; // want: constant-write
    RESET(gain[2]);

    gain++;
    style = style + 1;
    *style->out = 1;
    *maybe = 1;
    style_t copy = *style;
    copy.steps[0] = LIMIT;
}
