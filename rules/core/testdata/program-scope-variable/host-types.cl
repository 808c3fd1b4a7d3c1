const real_t weights[2] = {1, 2}; // want: program-scope-variable warning
__constant real_t placed[2] = {1, 2};
CONSTANT_AS const real_t hosted[2] = {1, 2};
CONSTANT_REAL whole[2] = {1, 2};
const SAMPLER nearest = MODE;

__kernel void k(__global real_t *out) { out[0] = weights[0]; }
