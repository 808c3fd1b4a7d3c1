#ifdef DEBUG
#define LOG(...) printf(__VA_ARGS__) // want: variadic-macro
#endif
