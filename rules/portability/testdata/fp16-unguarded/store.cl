__kernel void k(__global half *out) { out[0] = 1.0f; } // want: fp16-unguarded
