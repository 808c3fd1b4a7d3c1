__kernel void faults(__global float *out, __global const float *in, int n)
{
    float never;
    out[0] = never; // want: uninitialized "'never' is read before it has a value"
    out[1] = never;

    float sum, product, best;
    int count;
    for (int i = 0; i < n; i++) {
        sum += in[i]; // want: uninitialized
        if (in[i] > 0.0f) {
            product = product * in[i]; // want: uninitialized
            count++; // want: uninitialized
            if (in[i] < best) // want: uninitialized
                best = in[i];
        }
    }
    for (int g; g < 4; g++) // want: uninitialized
        out[g] = 0.0f;

    float late;
    for (int i = 0; i < 4; i++) {
        out[i] = late; // want: uninitialized
        late = in[i];
    }

    float other;
    if (n > 0)
        other = 1.0f;
    else
        out[2] = other; // want: uninitialized

    __global float *p;
    *p = 1.0f; // want: uninitialized "'p'"

    for (int i = 0; i < n; i++) {
        float anew;
        if (i > 0)
            out[i] = anew; // want: uninitialized
        anew = in[i];
    }

    float dead;
    if (0)
        dead = 1.0f;
    out[3] = dead; // want: uninitialized

    float left;
    if (n == 7) {
        left = 1.0f;
        return;
    }
    out[4] = left; // want: uninitialized

    float chosen;
    switch (n) {
    case 0:
        chosen = 1.0f;
        break;
    default:
        out[5] = chosen; // want: uninitialized
    }

    int self = self + 1; // want: uninitialized
    out[6] = self;
}

__kernel void one_arm(__global float *out, __global const float *in, __local float *tile, int n)
{
    int i = get_global_id(0);
    float value;
    if (i < n)
        value = in[i];
    tile[get_local_id(0)] = value; // want: uninitialized "when 'i < n' is false"

    float a, b;
    if (i & 1)
        a = 1.0f;
    else
        b = 2.0f;
    out[i] = b; // want: uninitialized "when 'i & 1' is true"

    float scale, bias;
    switch (n) {
    case 1:
        scale = bias = 1.0f;
        break;
    case 2:
        scale = 2.0f;
        break;
    case 3:
    case 4:
        scale = bias = 3.0f;
        break;
    default:
        break;
    }
    out[i] = scale + bias; // want: uninitialized "'bias' has no value here after 'case 2'"
}

__kernel void sound(__global float *out, __global const float *in, int n, int mode)
{
    float previous, first, both, guarded, twice, chain, picked, got, whole;
    int best;
    for (int i = 0; i < n; i++) {
        if (i > 0)
            out[i] = previous;
        out[i] += i > 0 && previous > 0.0f;
        previous = in[i];
        if (i == 0)
            first = in[0];
        out[i] += first;
        if (in[i] > 1.0f)
            best = i;
    }
    out[0] = best;

    float running;
    for (int i = 0; i < n; i++)
        if (i != 0)
            running = running + in[i];
        else
            running = in[i];

    if (n > 0)
        both = 1.0f;
    else
        both = 2.0f;
    if (mode)
        guarded = 1.0f;
    if (mode)
        out[1] = guarded + both;
    out[2] = mode ? guarded : 0.0f;
    out[3] = select(0.0f, guarded, mode);

    if (mode)
        twice = 1.0f;
    if (!mode)
        twice = 2.0f;
    if (mode == 0)
        chain = 1.0f;
    else if (mode == 1)
        chain = 2.0f;
    switch (mode) {
    case 0:
        picked = 1.0f;
    case 1:
        out[4] = mode == 0 ? picked : 0.0f;
    }
    out[5] = twice + chain + picked + sincos(in[0], &got) + got;

    float unused;
    (void)unused;
    out[6] = sizeof unused;
    if (0)
        out[7] = unused;

    float *alias = &whole;
    *alias = 1.0f;
    out[8] = whole;

    float kept;
    if (n > 3)
        kept = 1.0f;
    if (n <= 3)
        return;
    out[9] = kept;

    float branch_free, either;
    branch_free = select(branch_free, 1.0f, n > 0);
    branch_free = select(branch_free, 2.0f, n <= 0);
    either = mode ? branch_free : either;

    float once;
    do {
        once = in[0];
    } while (once > out[0]);

    float found;
    while (1) {
        if (in[n] > 0.0f) {
            found = in[n];
            break;
        }
        n++;
    }
    out[10] = found;
}

__kernel void jumps(__global float *out, int n)
{
    float x;
    goto set;
use:
    out[0] = x;
    return;
set:
    x = n;
    goto use;
}

__kernel void broadcast(__global int *out)
{
    int ticket;
    if (get_sub_group_local_id() == 0)
        ticket = atomic_inc(out);
    out[1] = sub_group_broadcast(ticket, 0);
}
