#ifdef USE_OPENCL
__constant float TAPS[2] = {0.5f, 0.5f};
#else
static const float TAPS[2] = {0.5f, 0.5f};
#endif
#ifdef USE_CONSTANT_MEMORY
__constant float GAIN = 2.0f;
#else
const float GAIN = 2.0f; // want: program-scope-variable
#endif
