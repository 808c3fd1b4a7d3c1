// target: mali
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half twice(half x) { return x + x; }
