#include <math.h> // want: restriction warning "no C library"
#include "generated.h"
#ifndef ON_DEVICE
#include <stdio.h>
#endif

void f(void)
{
    float cast[(int)2.5f], computed[(int)(2.5f * 2)]; // want: restriction warning "'computed' a variable-length"
}
