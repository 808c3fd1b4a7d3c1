package target

import (
	"math/bits"
	"strings"
)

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
	for list != "" {
		var entry string
		entry, list, _ = strings.Cut(list, " ")
		if last := len(entry) - 1; last > 0 && (entry == name || entry[last] == '*' && strings.HasPrefix(name, entry[:last])) {
			return true
		}
	}
	return false
}

// Promises reports whether every compiler that accepts -cl-std=v has an extension or feature.
func (v Version) Promises(feature string) bool {
	return listed(universal, feature) || v == CL20 && listed(core20, feature) || v >= CL31 && listed(core31, feature)
}

// Precludes reports whether no compiler defines a feature's macro under -cl-std=v.
func (v Version) Precludes(feature string) bool {
	if strings.HasPrefix(feature, "__opencl_c_") {
		return v < CL20 && !listed(universal, feature)
	}
	return v < CL20 && (strings.HasPrefix(feature, "cl_khr_subgroup") || feature == "cl_ext_float_atomics")
}

// Implies reports whether every compiler that defines a macro has an extension or feature.
func Implies(macro, feature string) bool {
	if macro == feature {
		return true
	}
	for _, i := range implications {
		if listed(i.features, feature) && listed(i.macros, macro) {
			return true
		}
	}
	// A vendor's mark stands for what all its devices have, and for its own extensions.
	marked := MarkOf(macro)
	return len(marked) > 0 && (marked[0].Supports(feature) == Always || marked[0] == Owner(feature))
}

var implications = [...]struct{ macros, features string }{
	{fp64 + "cl_amd_fp64 cl_APPLE_fp64_basic_ops FP_FAST_FMA DBL_*", fp64},
	{"cl_APPLE_fp16_basic_ops FP_FAST_FMA_HALF HALF_MAX HALF_MIN HALF_EPSILON", "cl_khr_fp16"},
	{"cl_khr_subgroup_* cl_intel_subgroup* cl_intel_required_subgroup_size cl_qcom_reqd_sub_group_size cl_qcom_subgroup_*", subGroups},
	{"cl_intel_subgroup* cl_intel_required_subgroup_size", "cl_intel_subgroups"},
	{"cl_khr_mipmap_image_writes", "cl_khr_mipmap_image"},
	{"cl_khr_gl_msaa_sharing cl_khr_gl_depth_images", "cl_khr_depth_images"},
	{"__opencl_c_ext_fp*", "cl_ext_float_atomics"},
	{"__opencl_c_kernel_clock_*", "cl_khr_kernel_clock"},
	{"__opencl_c_pipes __opencl_c_device_enqueue", "__opencl_c_generic_address_space"},
	{"__opencl_c_atomic_order_seq_cst", "__opencl_c_atomic_order_acq_rel"},
	{"__opencl_c_atomic_scope_all_devices", "__opencl_c_atomic_scope_device"},
	{"cl_amd_media_ops*", AMDCompiler},
}

// Owner returns the target whose own extension or compiler's mark a feature is, or nil.
func Owner(feature string) *Target {
	for _, owner := range [...]struct {
		prefix string
		set    Set
	}{
		{"cl_nv_", NVIDIA}, {NVIDIACompiler, NVIDIA}, {"cl_amd_", AMD}, {AMDCompiler, AMD}, {"cl_ext_atomic_counters", AMD},
		{"cl_intel_", Intel}, {"cl_APPLE_", Apple}, {"cl_pocl_", PoCL}, {X86Compiler, PoCL}, {"cl_qcom_", Adreno}, {"cl_arm_", Mali},
	} {
		if strings.HasPrefix(feature, owner.prefix) {
			return &targets[bits.TrailingZeros16(uint16(owner.set))]
		}
	}
	return nil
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
