int factorial(int n)
{
    return n < 2 ? 1 : n * factorial(n - 1); // want: recursion error "'factorial' calls itself, but"
}

int is_odd(int n);
int is_even(int n) { return n == 0 || is_odd(n - 1); }
int is_odd(int n) { return n != 0 && is_even(n - 1); } // want: recursion error "'is_odd' calls itself through 'is_even'"

int leaf(int n) { return n; }
int left(int n) { return leaf(n); }
int right(int n) { return leaf(n) + left(n); }

__attribute__((overloadable)) float total(float x) { return x; }
__attribute__((overloadable)) float total(float2 v) { return total(v.x) + total(v.y); }
__attribute__((overloadable)) float total(float4 v) { return total(HOST_HALF(v)); }
__attribute__((overloadable)) float total(float8 v) { return total(v * 0.5f); } // want: recursion

OVERLOADED float norm(float2 v) { return norm(v.x); }
int NAME(outer)(int n) { return NAME(inner)(n); }

__kernel void k(__global int *out)
{
    *out = factorial(3) + is_even(4) + right(5);
}
