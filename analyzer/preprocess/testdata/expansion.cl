// Each line exercises a corner of expansion. The test compares the tokens with clang's.
#define SELF SELF + 1
#define PING PONG ping
#define PONG PING pong
#define ID(x) x
#define TWICE(f, x) f(f(x))
#define CALLS_LATER ID
#define OPEN ID(
#define NOTHING
#define DEFER(f) f NOTHING
#define TEXT(...) #__VA_ARGS__
#define EXPANDED_TEXT(...) TEXT(__VA_ARGS__)
#define JOIN(a, b) a##b
#define JOIN3(a, b, c) a ## b ## c
#define EXPANDED_JOIN(a, b) JOIN(a, b)
#define LOG(format, ...) printf(format, ## __VA_ARGS__)
#define NAMED(first, rest...) first | rest
#define OPTIONAL(x, ...) x __VA_OPT__(, (__VA_ARGS__))
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1, 0)
#define THIRD(a, b, c, ...) c
#define GROW(x) x * SHRINK
#define SHRINK(x) GROW(x)
#define OBJECT_JOIN left ## right
#define NO_PARAMETERS() none
#define NOT_A_FUNCTION (x) x
#define float double
#define WIDTH 4
SELF PING PONG ID(SELF) ID(ID)(1) TWICE(ID, PING) CALLS_LATER(2) CALLS_LATER;
OPEN 3) DEFER(ID)(4) ID(DEFER(ID)(5)) GROW(6)(7) ID((a, b)) ID() ID(ID(ID(8)))
TEXT(  a  +b "c\n" '"' , d
e) TEXT() EXPANDED_TEXT(WIDTH NOTHING.WIDTH/ID( x )ID(y) JOIN(, z)) EXPANDED_TEXT(__LINE__)
JOIN(WID, TH) JOIN(WIDTH, 1) EXPANDED_JOIN(int, WIDTH) JOIN(,) JOIN(a,) JOIN(, b) JOIN(a b, c d) JOIN(<, <=) JOIN(1., 5e+3f)
JOIN3(x, , z) JOIN3(, , z) JOIN3(x, y, ) JOIN3(-, >, ) OBJECT_JOIN JOIN(L, "wide")
LOG("a") LOG("b", 1, WIDTH) NAMED(1) NAMED(1, 2, 3) OPTIONAL(1) OPTIONAL(1, NOTHING) OPTIONAL(1, 2) COUNT(a) COUNT(a, b)
NO_PARAMETERS() NO_PARAMETERS NOT_A_FUNCTION float __COUNTER__ __COUNTER__ __INCLUDE_LEVEL__ __FILE_NAME__
ID(first
#ifdef WIDTH
   taken
#else
   skipped
#endif
) spl\
iced 1.\
5 +\
= "in \
two" /\
* a comment *\
/ // another \
that goes on
a<:1:> <% %> 0x1e+2 1..2 a.5 ...  x+++y a/**/b $dollar
_Pragma("OPENCL FP_CONTRACT ON") ID(_Pragma(TEXT(unroll WIDTH))) after
#pragma push_macro("WIDTH")
#undef WIDTH
WIDTH
#pragma pop_macro("WIDTH")
WIDTH
#define HEADER(name) TEXT(name.h)
#include HEADER(once)
#include "once.h"
#line 500
__LINE__
#if -1 < 0u || (1 ? -1 : 0u) < 0 || 0 && 1 / 0 || 7 % 4 != 3 || -7 / 2 != -3 || (1 << 40) >> 39 != 2 || ~0 != -1
wrong
#elif 'a' == 97 && '\377' < 0 && 010 == 8 && 0b11 == 3 && 0xffffffffffffffff > 0 && !UNDEFINED && (2, 3) == 3
right
#else
don't mind the quote
#endif
#define HAS_WIDTH defined(WIDTH)
#if HAS_WIDTH && defined ID && !defined(MISSING) && __has_include("once.h") && !__has_include(<none.h>) && \
    __has_attribute(overloadable) && !__has_attribute(invented) && !__has_feature(invented) && defined(__has_builtin)
#  if 0
#    unknown directive
#    if garbage (
#    endif
#  elif WIDTH > 2
right
#  elif 1 / 0
#  endif
#endif
#
