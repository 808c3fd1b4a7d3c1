int either(int a, int and) // want: reserved-identifier
{
    int or = a | and; // want: reserved-identifier
#ifdef INVERT
    or = ~or;
#endif
    return or;
}
