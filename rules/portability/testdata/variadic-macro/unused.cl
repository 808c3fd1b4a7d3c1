#define FIRST(a, rest...) a // want: variadic-macro "'FIRST'"
#define ALL(...) __VA_ARGS__
#undef FIRST
