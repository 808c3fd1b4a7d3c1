#define HELPER inline // want: inline-without-static
HELPER float square(float x) { return x * x; }
