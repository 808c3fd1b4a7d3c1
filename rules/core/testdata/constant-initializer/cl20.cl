// options: -cl-std=CL2.0
__global int counter = 0;
__global int *__constant where = &counter;
__global int copy = counter; // want: constant-initializer error

int f(int n)
{
    static __constant int primes[] = {2, 3, 5};
    static int start = n; // want: constant-initializer error "static variable"
    return primes[n];
}
