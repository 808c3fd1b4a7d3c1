// options: -cl-std=CL2.0
typedef struct { __global float *data; } view_t;

__kernel void fine(__global float *__global *rows, view_t view, queue_t queue, __read_only pipe int in) {}
__kernel void handles(ndrange_t range, // want: kernel-signature error
                      reserve_id_t id, // want: kernel-signature error
                      clk_event_t event, // want: kernel-signature warning
                      float *__global *generic_rows) {} // want: kernel-signature error
