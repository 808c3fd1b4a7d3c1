typedef struct {
    uint flag : 1; // want: restriction error "'flag' is a bit-field"
    __global int count; // want: restriction error "a member with an address space"
    __global int *fine;
    float rest[]; // want: restriction warning "flexible array member"
} header_t;
typedef float (*callback_t)(float); // want: restriction error "pointer to a function"
typedef __global float global_float;
__constant int SIZES[] = {4}, SIZE = 4;
enum { COUNT = 3 };

void log_all(int count, ...); // want: restriction error "variable number of arguments"
void apply(float f(float)); // want: restriction error "pointer to a function"
int main(void) { return 0; } // want: restriction error "'main'"
__private int result(void); // want: restriction error "returns a value with an address space"
__local int *pointer_result(__private int n, __local int tile[4], __global int *restrict p);
void by_value(__local int n, int *__global p); // want: restriction "'n' is a parameter", restriction "before the '\*'"

void lengths(int n, const int fixed)
{
    const int four = 4, twice = 2 * four, late = n;
    int variable = 4;
    float a[four], b[twice + SIZE + COUNT], c[sizeof n], d[HOST_LENGTH], e[HOST_MAX(n, 4)];
    float f[n + 1]; // want: restriction error "the length of 'f' depends on 'n'"
    float g[2][fixed]; // want: restriction error
    float h[variable]; // want: restriction error
    float i[late]; // want: restriction error
    float j[get_local_size(0)]; // want: restriction error
    float k[SIZES[0]]; // want: restriction error
}

void keywords(__global float *data)
{
    register int i = 0; // want: restriction error "no storage class 'register'"
    restrict __global float *early = data; // want: restriction error "write it after the '\*'"
    __global float value; // want: restriction error "a function's variable in __global memory"
    __global __local float *two; // want: restriction error "already __global"
    __local global_float *hidden; // want: restriction error "already __global"
    __global global_float *same;
    __global HOST_PTR maybe = data;
}
