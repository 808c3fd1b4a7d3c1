// local-size: 32, 16
__kernel void k(void) {} // want: work-group-size "in the settings"
__kernel void l(void) {}
