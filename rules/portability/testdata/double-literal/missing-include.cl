#include "prelude.h"
__kernel void k(__global float *p) { p[0] = p[0] * 0.1 + M_PI; } // want: double-literal "'0.1'"
