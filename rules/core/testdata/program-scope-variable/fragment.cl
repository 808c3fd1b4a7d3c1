// The host pastes this into a kernel.
const size_t i = get_global_id(0);
__local float tile[16];
float sum = 0.0f;
