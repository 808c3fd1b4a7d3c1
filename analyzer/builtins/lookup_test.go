package builtins

import (
	"slices"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer/target"
)

// allFunctions expands every name in the tables, and every conversion.
func allFunctions(t *testing.T) (all []*Function) {
	roundings := []string{"", "_rte", "_rtz", "_rtp", "_rtn"}
	widths := []string{"", "2", "3", "4", "8", "16"}
	var stems []string
	for name := range tables().last {
		stems = append(stems, name)
	}
	for _, kind := range numbers {
		stems = append(stems, "convert_"+scalarNames[kind])
	}
	seen := map[string]bool{}
	for _, stem := range stems {
		found := false
		for _, width := range widths {
			for _, saturation := range []string{"", "_sat"} {
				for _, rounding := range roundings {
					name := stem + width + saturation + rounding
					f := LookupFunction(name)
					if found = found || f != nil; f != nil && !seen[name] {
						all, seen[name] = append(all, f), true
					}
				}
			}
		}
		if !found {
			t.Errorf("%s is in the tables but cannot be found", stem)
		}
	}
	slices.SortFunc(all, func(a, b *Function) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func TestEveryRowExpands(t *testing.T) {
	for _, f := range allFunctions(t) {
		if int(f.Class) >= len(classNames) || f.Custom == (len(f.Overloads) > 0) {
			t.Errorf("%s: class %d, custom %v, %d overloads", f.Name, f.Class, f.Custom, len(f.Overloads))
		}
		for _, o := range f.Overloads {
			for _, feature := range o.Needs.Features {
				if !target.IsFeature(feature) {
					t.Errorf("%s needs %q, which is no feature", f.Name, feature)
				}
			}
		}
	}
}

func TestNames(t *testing.T) {
	for name := range strings.FieldsSeq(`vload4 vload_half vloada_half3 vstore_half8_rtz convert_uchar4_sat_rte as_float4 as_size_t
		exp2 log10 intel_sub_group_block_read_us8 __builtin_astype intel_sub_group_i8_i8_matrix_mad_k32`) {
		if f := LookupFunction(name); f == nil || f.Name != name || f != LookupFunction(name) {
			t.Errorf("LookupFunction(%q) = %v", name, f)
		}
	}
	for _, name := range append(strings.Fields(`vload vload5 vload4_rte convert_float_sat convert_bool convert_int_rte_sat as_bool
		as_image2d_t sin2 sin_rte _rte 16 intel_sub_group_block_read3 intel_sub_group_avc_ime_result_t float4`), "") {
		if f := LookupFunction(name); f != nil {
			t.Errorf("%q is taken for a built-in function", name)
		}
	}
	for name, want := range map[string]bool{"uint": true, "half16": true, "atomic_size_t": true, "float5": false, "bool2": false, "": false} {
		if got := LookupType(name) != nil; got != want {
			t.Errorf("LookupType(%q) found: %v", name, got)
		}
	}
}

func TestNeeds(t *testing.T) {
	for name, want := range map[string]Requirement{
		"dot":                   {},
		"ctz":                   {Since: target.CL20},
		"amd_bfe":               {Features: []string{"cl_amd_media_ops2"}},
		"work_group_reduce_add": {Since: target.CL20, Features: []string{"__opencl_c_work_group_collective_functions"}},
		"read_pipe":             {Since: target.CL20, Features: []string{"__opencl_c_pipes"}},
	} {
		if got := LookupFunction(name).Needs; got.Since != want.Since || !slices.Equal(got.Features, want.Features) {
			t.Errorf("%s needs %v, want %v", name, got, want)
		}
	}
}

func BenchmarkIndex(b *testing.B) {
	for b.Loop() {
		newIndex()
	}
}

func BenchmarkExpand(b *testing.B) {
	for b.Loop() {
		tables().function("max")
	}
}

func BenchmarkMiss(b *testing.B) {
	for b.Loop() {
		LookupFunction("my_helper2")
		LookupType("my_helper2")
		LookupConstant("my_helper2")
	}
}
