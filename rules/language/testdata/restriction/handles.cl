typedef struct {
    image2d_t image; // want: restriction error "an image in a struct"
    sampler_t sampler; // want: restriction error
    event_t event; // want: restriction error
} bundle_t;
event_t pending; // want: restriction error "an event at program scope"
__global sampler_t shared = 0; // want: restriction error "a sampler in __global memory"
const sampler_t NEAREST = CLK_FILTER_NEAREST;

image2d_t choose(void); // want: restriction error "returns an image"
void many(image2d_t images[2], sampler_t *sampler); // want: restriction "array of images", restriction "pointer to a sampler"
event_t start(event_t *events, const image2d_t tolerated);

__kernel void k(__global image2d_t in, image2d_t other, sampler_t sampler, // want: restriction error "remove '__global'"
                volatile image2d_t shaky) // want: restriction warning
{
    image2d_t copy; // want: restriction error "not a parameter"
    __local event_t event; // want: restriction error
    event_t events[2], one = 0;
    sampler_t own = CLK_FILTER_LINEAR;
    one = events[0];
    other = shaky; // want: restriction error "cannot be changed"
    sampler = own; // want: restriction error
}
