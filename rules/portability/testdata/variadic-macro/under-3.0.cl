// options: -cl-std=CL3.0
#define ALL(...) __VA_ARGS__
