#ifdef ON_DEVICE
#define CONSTANT __constant
#else
#define CONSTANT static const
#define __constant const
#endif

CONSTANT float TAPS[2] = {0.5f, 0.5f};
__constant float GAIN = 2.0f;
const float FORGOTTEN = 1.0f; // want: program-scope-variable
