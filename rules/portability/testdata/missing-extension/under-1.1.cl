// options: -cl-std=CL1.1
__kernel void k(read_only image2d_t image, __global float4 *p) { p[0] = read_imagef(image, (int2)(0)); } // want: missing-extension error "this form of"
