typedef struct {
    half scale; // want: fp16-unguarded "'scale', of type half"
} block;
