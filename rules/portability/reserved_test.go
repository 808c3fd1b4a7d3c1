package portability

import (
	"strings"
	"testing"
)

func TestReservedTypes(t *testing.T) {
	for names, want := range map[string]bool{
		"quad quad4 complex imaginary bool2 float4x4 double2x3 float5 uint32 half7": true,
		"quads bool5 float4 float5x4 uint64 int128 x2 uint32_t vec3 float4x":        false,
	} {
		for name := range strings.FieldsSeq(names) {
			if isReservedType(name) != want {
				t.Errorf("%s is reserved: %v", name, !want)
			}
		}
	}
}
