// options: -cl-std=CL1.2
const float GALLON = 3.785f; // want: program-scope-variable error "OpenCL C 1.2 refuses it"
