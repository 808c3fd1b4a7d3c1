#include "prelude.h"
__kernel void k(__global double *p) {}
