// strict
typedef struct { float weight; } item;

__kernel void undeclared(__global item *items, __global elem_t *out) // want: type-error "the type 'elem_t' is not declared"
{
    int position = TILE; // want: type-error "'TILE' is not declared; declare it, or define it with -D"
    out[TILE] = postion; // want: type-error "did you mean 'position'"
    get_globl_id(0);     // want: type-error "did you mean 'get_global_id'"
    helper(items);       // want: type-error "the function 'helper'"
    items->wieght = 1;   // want: type-error "'item' has no member 'wieght'; did you mean 'weight'"
}

int again(void) { return TILE; }
