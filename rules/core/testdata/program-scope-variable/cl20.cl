// options: -cl-std=CL2.0
const float GALLON = 3.785f;
__global int counter;
int (^next)(int) = ^(int x) { return x + 1; };
__local int shared; // want: program-scope-variable error

void f(void)
{
    static int calls;
}
