#ifdef __APPLE__
#define inline static inline
#endif
inline float square(float x) { return x * x; }
