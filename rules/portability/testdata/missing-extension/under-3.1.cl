// options: -cl-std=CL3.1
__kernel void k(__global int *p) { p[0] = sub_group_shuffle(bit_reverse(p[0]), get_sub_group_id()); }
