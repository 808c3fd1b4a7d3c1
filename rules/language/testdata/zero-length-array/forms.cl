#define EXTRA 0
typedef struct { int length; uchar data[0]; } packet_t; // want: zero-length-array warning "'data' is an array of no elements"
typedef int nothing_t[EXTRA]; // want: zero-length-array
__constant int EMPTY[] = {}; // want: zero-length-array

void f(int open[], nothing_t *once)
{
    float grid[4][2 / 4]; // want: zero-length-array
    float sized[HOST_LENGTH], zeroed[4] = {}, one[EXTRA + 1];
#if EXTRA > 0
    float guarded[EXTRA];
#endif
#if HOST_PADDING
#else
    float unknown[HOST_PADDING];
#endif
}
