typedef struct { uint state, count; } rng_t;

void add(float *total, float value) { *total += value; }
void add_twice(float *total, float value) { add(total, value); add(total, value); }
void fill(float *values, int n) { for (int i = 0; i < n; i++) values[i] = 0.0f; }
float sum(const float *values, int n) { float s = 0.0f; for (int i = 0; i < n; i++) s += values[i]; return s; }
void seed_state(rng_t *rng) { rng->state = 1; }
void seed(rng_t *rng) { seed_state(rng); rng->count = 0; }
uint next(rng_t *rng) { rng->count++; return rng->state *= 3; }
float maybe(const float *values, int use) { return use ? values[0] : 0.0f; }
float pass(float value, int use) { return use ? value : 0.0f; }
void first_two(float *values) { values[0] = values[1] = 0.0f; }
void elsewhere(float *values);
void forever(float *values) { forever(values); }

__kernel void faults(__global float *out, int n)
{
    float total, deep, values[8], two[4], argument;
    add(&total, 1.0f); // want: uninitialized "'total' is read by the called function"
    add_twice(&deep, 1.0f); // want: uninitialized
    out[0] = sum(values, n); // want: uninitialized
    rng_t rng;
    seed_state(&rng);
    out[1] = next(&rng); // want: uninitialized "part of 'rng'"
    first_two(two);
    out[2] = two[1];
    out[3] = two[2]; // want: uninitialized
    out[4] = pass(argument, 1); // want: uninitialized
}

__kernel void sound(__global float *out, int n)
{
    float values[8], spare[8], halves[4], declared[4], recursive[4], later, optional;
    fill(values, 8);
    rng_t rng;
    seed(&rng);
    first_two(halves);
    first_two(halves + 2);
    elsewhere(declared);
    forever(recursive);
    out[0] = sum(values, n) + next(&rng) + maybe(spare, 0) + halves[3] + declared[0] + recursive[0];
    for (int i = 0; i < n; i++)
        if (i > 0)
            add(&later, 1.0f);
        else
            fill(&later, 1);
    if (n)
        optional = 1.0f;
    out[1] = pass(optional, n);
}

float positive(float x)
{
    float result;
    if (x > 0.0f)
        result = x;
    return result; // want: uninitialized
}

float total_for_the_leader(__local float *sums, int lid)
{
    float total;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid == 0)
        total = sums[0];
    return total;
}
