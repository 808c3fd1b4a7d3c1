__kernel void k(__global float4 *p) { p[0] = p[1] * 0.5 + pow(p[2].x, 2.0); }
