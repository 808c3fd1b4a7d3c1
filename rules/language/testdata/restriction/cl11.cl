// options: -cl-std=CL1.1
static int one(void) { return 1; } // want: restriction error "came with OpenCL C 1.2"
static int two(void) { return 2; }
