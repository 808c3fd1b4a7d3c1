typedef struct s { int a : 3; union { float4 v; uint u[4]; }; struct s *next; } __attribute__((packed)) node;
typedef float pair __attribute__((ext_vector_type(2)));
enum mode { OFF, ON = 1 << 2 };
__constant node nodes[] = {{1, {.u = {[1 ... 2] = 3}}}, [2].a = 1, 2};
__constant char name[] = "a" "b";
extern __constant int table[];
_Static_assert(sizeof(node) > __alignof__(int), "size");
__attribute__((overloadable)) int pick(int x, ...);
__attribute__((overloadable)) int pick(float *x);
static inline node *walk(node n[2], enum mode m) { return m == ON ? n->next : &n[0]; }
__kernel __attribute__((reqd_work_group_size(1, 2, 3), vec_type_hint(float4)))
void run(__global const float *in, read_only image2d_t image, sampler_t sampler, read_only pipe int packets)
{
    const int n = vec_step(pair) + __builtin_offsetof(node, next);
    float4 v = (float4)(in[0], (pair)(1, 2), 0), w = {v.xy, v.hi};
    __typeof__(v.x) *p = (float[]){1, 2};
    int (^twice)(int) = ^int(int x) { return x + n; };
    int i = ({ int j = pick(p); j++; }) ?: _Generic(v, float4: 1, default: 2);
    for (size_t k = get_global_id(0); k < min(k, get_global_size(0)); k += twice(2)) {
        switch (k & 3) { case 0 ... 1: continue; default: break; }
        do v.s01 -= read_imagef(image, sampler, w.lo).xy; while (!as_int(v.w) && -*p);
    }
    if (read_pipe(packets, &i)) goto end; else w = v < w ? v : __builtin_astype(convert_int4(w), float4);
    enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^(__local void *scratch){ to_global(p); }, 4);
    __asm__("" : "=r"(i) : "r"(n));
end:
    printf("%d", walk((node *)0, OFF)->u['\0']);
}
