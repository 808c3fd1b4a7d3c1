// target: apple
__kernel void k(__global int *p) { p[get_global_linear_id()] = 0; } // want: missing-extension error "missing on Apple"
