float4 make_float4(float a, float b, float c, float d) { return (float4)(a, b, c, d); } // want: reserved-identifier "macro on Apple"
