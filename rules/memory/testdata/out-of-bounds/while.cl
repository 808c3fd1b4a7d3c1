void loops(__global int *out, int n)
{
    int t[8];
    int i = 0, sum = 0;
    while (i <= 8) {
        t[i] = 0; // want: out-of-bounds "when i is 8"
        i++;
    }
    i = 8;
    sum = 1;
    for (; i > 0; i--)
        sum += t[i]; // want: out-of-bounds "when i is 8"
    i = 0;
    while (i < 8) {
        sum += t[i];
        i++;
    }
    i = 8;
    i--;
    for (; i >= 0; i--)
        sum += t[i];
    i = 8;
    if (n)
        i = 7;
    while (i > 0) {
        sum += t[i];
        i--;
    }
    i = 8;
    while (i > 0) {
        i--;
        sum += t[i];
    }
    i = 8;
    while (i > 0) {
        sum += t[--i];
    }
    int j = 8;
    while (j > 0) {
        t[j - 1] = 0;
        j -= 1;
    }
    out[0] = sum;
}
