int either(int a, int and) // want: reserved-identifier
{
    int or = a | and;
#ifdef INVERT
    or = ~or;
#endif
    return or;
}
