// options: -cl-std=CL1.2
int ctz(int x) { return x; }
typedef int atomic_int;
