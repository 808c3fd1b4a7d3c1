// After https://github.com/chai-benchmarks/chai/issues/24: the leader fetched the next task into local memory while
// the others were still reading the present one.
typedef struct { int id, kind; } task_t;

__kernel void serve(__global const task_t *queue, __global int *next, int tasks, __global int *data, __local task_t *now)
{
    __local int position;
    const int me = get_local_id(0);
    if (me == 0) {
        position = atomic_inc(next);
        *now = queue[min(position, tasks - 1)];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    while (position < tasks) {
        data[now->id * get_local_size(0) + me] += now->kind;
#if FIXED
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
        if (me == 0) {
            position = atomic_inc(next); // want: missing-barrier
            *now = queue[min(position, tasks - 1)];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
