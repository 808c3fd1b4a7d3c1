// A clean kernel file in the usual style, for the tests to damage.
#define GROUP 64
#define SQUARE(a) ((a) * (a))

typedef struct {
    float4 position;
    float mass;
    uint flags[2];
} Particle;

enum Wall { OPEN, BOUNCE = 2, WRAP };

__constant float weights[3] = {0.25f, 0.5f, 0.25f};
__constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

float confine(float place, int wall);

static inline float energy(__global const Particle *particle, float4 speed)
{
    return 0.5f * particle->mass * SQUARE(length(speed.xyz));
}

float confine(float place, int wall)
{
    switch (wall) {
    case BOUNCE:
        return place > 1.0f ? 2.0f - place : fabs(place);
    case WRAP:
        place -= floor(place);
        break;
    default:
        break;
    }
    return place;
}

__kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
void total(__global const Particle *particles, __global const float4 *speeds, __global float *sums, const uint count)
{
    __local float partial[GROUP];
    const size_t index = get_global_id(0);
    const int lane = (int)get_local_id(0);

    partial[lane] = index < count ? energy(&particles[index], speeds[index]) : 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int stride = GROUP / 2; stride > 0; stride >>= 1) {
        if (lane < stride)
            partial[lane] += partial[lane + stride];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (lane == 0) {
        sums[get_group_id(0)] = partial[0];
    } else if (count == 0) {
        printf("no particles in lane %d\n", lane);
    }
}

__kernel void blur(__read_only image2d_t source, __write_only image2d_t target, int wall)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 colour = (float4)(0.0f);
    int tap = -1;

    /* Three taps along the row. */
    do {
        colour += weights[tap + 1] * read_imagef(source, nearest, at + (int2)(tap, 0));
    } while (++tap < (int)sizeof(short));
#if GROUP > 32
    colour.x = confine(colour.x, wall);
#endif
    while (colour.w > 1.0f && wall != OPEN) {
        colour.w *= 0.5f;
    }
    write_imagef(target, at, colour);
}
