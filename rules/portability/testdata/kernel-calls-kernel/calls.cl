// options: -cl-std=CL2.0
__kernel void owner(__global int *p);
__kernel void plain(__global int *p, __local int *scratch) { p[0] = 0; }
void helper(__global int *p) { owner(p); } // want: kernel-calls-kernel "'tile'"
__kernel void owner(__global int *p) { __local int tile[4]; plain(p, tile); }
__kernel void launcher(__global int *p)
{
    helper(p);
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ owner(p); });
}
