__kernel void k(__global half4 *p) {} // want: fp16-unguarded "half4"
