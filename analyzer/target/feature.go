package target

import "strings"

// A Support says how many of a target's devices have an extension or feature.
type Support uint8

// The degrees of support.
const (
	Never Support = iota
	Sometimes
	Always
)

// universal is what all targets have, though the embedded profile need not.
const universal = "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics " +
	"cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics __opencl_c_int64"

// core20 is what 2.0 requires and 3.0 made optional.
const core20 = "__opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst __opencl_c_atomic_scope_all_devices " +
	"__opencl_c_atomic_scope_device __opencl_c_device_enqueue __opencl_c_generic_address_space __opencl_c_pipes " +
	"__opencl_c_program_scope_global_variables __opencl_c_read_write_images __opencl_c_work_group_collective_functions " +
	"cl_khr_3d_image_writes cl_khr_depth_images"

// core31 is what 3.1 requires.
const core31 = subGroups + "cl_khr_extended_bit_ops cl_khr_integer_dot_product cl_khr_subgroup_extended_types " +
	"cl_khr_subgroup_rotate cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative " +
	"__opencl_c_integer_dot_product_input_4x8bit __opencl_c_integer_dot_product_input_4x8bit_packed"

// listed reports whether a list holds name. An entry that ends in * is a prefix.
func listed(list, name string) bool {
	for entry := range strings.FieldsSeq(list) {
		if prefix, ok := strings.CutSuffix(entry, "*"); entry == name || ok && strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

// Promises reports whether every compiler that accepts -cl-std=v has an extension or feature.
func (v Version) Promises(feature string) bool {
	return listed(universal, feature) || v == CL20 && listed(core20, feature) || v >= CL31 && listed(core31, feature)
}

// Supports says how many of t's devices have an extension or feature, or define a compiler's macro.
func (t *Target) Supports(feature string) Support {
	switch {
	case listed(universal, feature) || listed(t.has, feature) || listed(t.marks, feature):
		return Always
	case listed(t.lacks, feature):
		return Never
	case listed(t.some, feature) || listed(t.mayMark, feature):
		return Sometimes
	}
	return Never
}

// SupportsAny returns the best support that t has for one of the features.
func (t *Target) SupportsAny(features []string) (best Support) {
	for _, feature := range features {
		best = max(best, t.Supports(feature))
	}
	return best
}

// Supports says how many devices of all the targets in s have one of the features.
func (s Set) Supports(features ...string) Support {
	switch {
	case s.All(func(t *Target) bool { return t.SupportsAny(features) == Always }):
		return Always
	case s.All(func(t *Target) bool { return t.SupportsAny(features) == Never }):
		return Never
	}
	return Sometimes
}

// IsFeature reports whether name has the form of an extension's or optional feature's macro.
func IsFeature(name string) bool {
	rest, ok := strings.CutPrefix(name, "cl_")
	if !ok {
		return strings.HasPrefix(name, "__opencl_c_") || strings.HasPrefix(name, "cles_khr_") || strings.HasPrefix(name, "__cl_clang_")
	}
	switch owner, _, found := strings.Cut(rest, "_"); owner {
	case "khr", "ext", "exp", "amd", "intel", "nv", "arm", "qcom", "img", "APPLE", "apple", "pocl", "clang", "altera", "xilinx", "viv":
		return found
	}
	return false
}
