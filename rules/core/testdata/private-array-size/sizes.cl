#define ROWS 400
typedef struct { float samples[300]; int count; } window_t;

float lookup(const float *table, int i) { return table[i]; }

__kernel void objects(__global float *out, int n)
{
    float fits[256];
    out[0] = fits[n];
    {
        __local float shared[4096];
        float hosted[HOST_LENGTH];
    }
}

__kernel void indexing(__global float *out, int n)
{
    float by_argument[257]; // want: private-array-size "'by_argument' takes 1028 bytes .* budget of 1024; it is indexed at run time"
    float by_helper[ROWS]; // want: private-array-size "indexed at run time"
    float by_pointer[ROWS]; // want: private-array-size "indexed at run time"
    float by_open_loop[ROWS]; // want: private-array-size "indexed at run time"
    float long_loop[ROWS]; // want: private-array-size "indexed in a long loop"
    float unrolled[20][20]; // want: private-array-size "only constant indices"
    float constant_argument[ROWS]; // want: private-array-size "only constant indices"
    float by_host[ROWS]; // want: private-array-size "1024, so GPUs may spill"
    window_t window; // want: private-array-size "private struct 'window' takes 1204 bytes.*run time"
    const int table[ROWS] = {1}; // want: private-array-size "declare it __constant"

    float *p = by_pointer + get_global_id(0);
    for (int i = 0; i < n; i++)
        by_open_loop[i] = 0.0f;
    for (int i = 0; i < ROWS; i++)
        long_loop[i] = 0.0f;
    for (int i = 0; i < 20; i++)
        for (int j = 0; j <= i; j++) {
            int column = 19 - j;
            unrolled[i][column] = 0.0f;
        }
    out[0] = by_argument[n] + lookup(by_helper, n) + *p + lookup(constant_argument, 3) + by_host[HOST_INDEX] + window.samples[n] + table[n];
}

void clear(float *values, int count) { for (int i = 0; i < count; i++) values[i] = 0.0f; }
void reset(float *values, int count) { clear(values, count); }

__kernel void handed_down(void)
{
    float most[ROWS]; // want: private-array-size "long loop"
    float few[ROWS]; // want: private-array-size "only constant indices"
    reset(most, ROWS);
    reset(few, 4);
}

__kernel void moving(__global int *out)
{
    int stack[ROWS]; // want: private-array-size "indexed at run time"
    int walked[ROWS]; // want: private-array-size "indexed at run time"
    int stepped[ROWS]; // want: private-array-size "only constant indices"
    int top = 1, at = 0, *next = walked;
    while (top > 0)
        out[0] += stack[--top];
    for (int i = 0; i < 4; i++) {
        stepped[at++] = i;
        if (out[i])
            *next++ = i;
    }
}

__kernel void limits(__global float *out, int n)
{
    {
        char amd[131057]; // want: private-array-size "hard limit of 131056 on AMD;"
        char both[600000]; // want: private-array-size "524288 on NVIDIA and 131056 on AMD"
    }
}
