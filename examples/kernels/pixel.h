#ifndef PIXEL_H
#define PIXEL_H

static float brightness(float4 pixel)
{
    return 0.3f * pixel.x + 0.6f * pixel.y + 0.1f * pixel[2];
}

#endif
