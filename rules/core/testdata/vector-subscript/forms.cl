typedef float4 rgba_t;
typedef rgba_t pixel_t;
typedef struct { uint16 lanes; uint words[16]; float4 rows[4]; } state_t;
#define THIRD(v) v[2] // want: vector-subscript
#define TWICE(x) ((x) + (x))
#define ALPHA 3

float4 make(void);

float forms(pixel_t p, __global state_t *s, __global float4 *buffer, int i, HOST_T unknown)
{
    float sum = p[0]; // want: vector-subscript warning "'p\[0\]' indexes the vector type 'pixel_t'.*NVIDIA and AMD.*'.s0'"
    p[1] = s->lanes[15]; // want: vector-subscript, vector-subscript "'.sf'"
    sum += s->rows[i][ 3 ]; // want: vector-subscript
    sum += buffer[i][2u]; // want: vector-subscript
    sum += (*buffer)[1] + make()[0]; // want: vector-subscript, vector-subscript
    sum += p.hi[1] + (p * 2.0f)[0]; // want: vector-subscript, vector-subscript
    sum += vload4(0, &sum)[1]; // want: vector-subscript
    sum += p[i]; // want: vector-subscript warning "vstore4"
    sum += p[ALPHA]; // want: vector-subscript
    sum += THIRD(p) + TWICE(p[1]); // want: vector-subscript
    sum += p[HOST_LANE]; // want: vector-subscript warning
    return sum + s->words[3] + s->rows[1].x + buffer[2].y + ((float *)&p)[2] + unknown[1];
}

float missing(float3 v, uint4 u)
{
    const int last = 4;
    float x = v[3]; // want: vector-subscript error "no lane 3; its lanes are '.s0' to '.s2'"
    x += u[-1]; // want: vector-subscript error
    return x + u[last]; // want: vector-subscript error
}
