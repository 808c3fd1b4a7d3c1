// target: legacy
inline float square(float x) { return x * x; } // want: inline-without-static "drop 'inline'"
