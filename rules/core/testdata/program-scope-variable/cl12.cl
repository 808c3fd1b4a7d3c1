// options: -cl-std=CL1.2
const float GALLON = 3.785f; // want: program-scope-variable error "OpenCL C 1.2 refuses it"
sampler_t bare = CLK_FILTER_NEAREST; // want: program-scope-variable error "const sampler_t"
