__kernel void k(float4 v, uchar2 c, long n, int i)
{
    printf("%v4f\n", v); // want: printf-format "write '%v4hlf'"
    printf("a " "%.2f\n", v); // want: printf-format "write '%.2v4hlf'"
    printf("%v4hlx\n", c); // want: printf-format "write '%v2hhx'"
    printf("%lld %d\n", n, n); // want: printf-format "'ll'", printf-format "write '%ld'"
    printf("%ld %f\n", i, i); // want: printf-format, printf-format
}
