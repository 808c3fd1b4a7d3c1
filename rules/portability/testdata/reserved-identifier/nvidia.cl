// target: nvidia
typedef float2 complex;
int not(int x) { return !x; }
