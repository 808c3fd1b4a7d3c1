__kernel void k(__global float4 *p, int n, __global char *text)
{
    printf("%d %d\n", n); // want: printf-format error "no argument"
    printf("%d\n", get_global_id(0)); // want: printf-format "'size_t' has 64"
    printf("%zu\n", sizeof(n)); // want: printf-format "3.1"
    printf("%*d\n", n, n); // want: printf-format "width or precision"
    printf("50%\n"); // want: printf-format "percent sign"
    printf("%n", &n); // want: printf-format "not a conversion"
    printf("%s\n", text); // want: printf-format "string literal"
    printf("n\n", n); // want: printf-format "never printed"
    printf("%d\n", p); // want: printf-format "pointer"
}
