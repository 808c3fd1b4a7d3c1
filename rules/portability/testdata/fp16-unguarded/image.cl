__kernel void k(read_only image2d_t image, __global float *p) { p[0] = read_imageh(image, (int2)(0)).x; } // want: fp16-unguarded "read_imageh"
