package types

import "testing"

func TestString(t *testing.T) {
	float := Basic(Float)
	global := float.With(Qualifiers{Space: Global, Const: true})
	function := &Type{Kind: Function, Signature: &Signature{Result: float, Params: []*Type{PointerTo(global)}}}
	for want, typ := range map[string]*Type{
		"uchar16":                           VectorOf(UChar, 16),
		"__global const float *":            PointerTo(global),
		"float *const *":                    PointerTo(PointerTo(float).With(Qualifiers{Const: true})),
		"float[2][3]":                       ArrayOf(ArrayOf(float, 3), 2),
		"float (*)[3]":                      PointerTo(ArrayOf(float, 3)),
		"float (^)(__global const float *)": {Kind: Block, Elem: function},
		"__local real *":                    PointerTo(float.Named("real").In(Local)),
	} {
		if got := typ.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSize(t *testing.T) {
	for typ, want := range map[*Type]int64{
		VectorOf(Float, 3):                         16,
		ArrayOf(VectorOf(Short, 3), 5):             40,
		ArrayOf(Basic(Unknown), 5):                 -1,
		ArrayOf(Basic(Int), UnknownLen):            -1,
		ArrayOf(ArrayOf(Basic(Int), 1<<40), 1<<40): -1,
		PointerTo(Basic(Unknown)):                  8,
	} {
		if got, known := typ.Size(); known != (want >= 0) || known && got != want {
			t.Errorf("%s: got %d, %v, want %d", typ, got, known, want)
		}
	}
}

func TestIdentical(t *testing.T) {
	integer := Basic(Int)
	if !Identical(integer.Named("i32").In(Global), integer) {
		t.Error("a typedef name or the type's own qualifier made a difference")
	}
	if Identical(PointerTo(integer.In(Global)), PointerTo(integer)) {
		t.Error("a pointee's address space made no difference")
	}
}
