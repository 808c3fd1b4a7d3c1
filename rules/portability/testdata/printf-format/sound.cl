__kernel void k(__global float4 *p, uchar2 c, long n, short s, __global T *t, __constant char *name)
{
    printf("100%% %d %5.2f %-8s|%c %#x %p\n", s, p->x, "text", c.x, 1u, p);
    printf("%2.2v4hlf %v2hhx %ld %lu %hd %lf\n", *p, c, n, get_global_id(0), s, p->y);
    printf("%s %s %d " "%v4hlf\n", n ? "yes" : "no", name, t[0], t[1]);
    printf("%" FORMAT " %d\n", n);
    printf("%d %d\n", PAIR);
}
