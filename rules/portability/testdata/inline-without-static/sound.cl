#if __OPENCL_C_VERSION__ >= 120
#define HELPER static inline
#else
#define HELPER inline
#endif
static inline int a(int x) { return x; }
extern inline int b(int x) { return x; }
inline __attribute__((always_inline)) int c(int x) { return x; }
int d(int x);
inline int d(int x) { return x; }
inline int e(int x) { return x; }
extern int e(int x);
STORAGE inline int f(int x) { return x; }
HELPER int g(int x) { return x; }
