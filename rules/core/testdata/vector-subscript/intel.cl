// target: intel
float lanes(float4 v)
{
    return v[1] + v[4]; // want: vector-subscript error
}
