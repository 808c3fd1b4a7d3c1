package target

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
)

// The macros of the specification: those of all versions, and those that came with 2.0 or later.
var (
	//go:embed macros.txt
	specified string
	//go:embed macros20.txt
	specified20 string
)

// The extensions and features that clang defines for x86-64, by the first version under which it does.
const (
	clang10 = universal + int64Atomics + "cl_khr_3d_image_writes cl_khr_fp16 cl_khr_fp64 cl_khr_gl_msaa_sharing cles_khr_int64 " +
		"cl_amd_media_ops cl_amd_media_ops2 cl_clang_storage_class_specifiers cl_intel_bfloat16_conversions __x86_64__"
	clang12 = " cl_khr_depth_images cl_intel_device_side_avc_motion_estimation cl_intel_subgroup_buffer_prefetch " +
		"cl_intel_subgroup_local_block_io cl_intel_subgroups cl_intel_subgroups_char cl_intel_subgroups_long cl_intel_subgroups_short"
	clang20 = " " + core20 + " __opencl_c_images cl_ext_float_atomics cl_intel_required_subgroup_size cl_khr_extended_bit_ops " +
		"cl_khr_integer_dot_product __opencl_c_integer_dot_product_input_4x8bit __opencl_c_integer_dot_product_input_4x8bit_packed " +
		"cl_khr_kernel_clock __opencl_c_kernel_clock_scope_device __opencl_c_kernel_clock_scope_sub_group " +
		"__opencl_c_kernel_clock_scope_work_group cl_khr_mipmap_image cl_khr_mipmap_image_writes cl_khr_srgb_image_writes " +
		"cl_khr_subgroups cl_khr_subgroup_ballot cl_khr_subgroup_clustered_reduce cl_khr_subgroup_extended_types " +
		"cl_khr_subgroup_named_barrier cl_khr_subgroup_non_uniform_arithmetic cl_khr_subgroup_non_uniform_vote " +
		"cl_khr_subgroup_rotate cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative " +
		"__opencl_c_ext_fp32_global_atomic_add __opencl_c_ext_fp32_local_atomic_add " +
		"__opencl_c_ext_fp32_global_atomic_min_max __opencl_c_ext_fp32_local_atomic_min_max " +
		"__opencl_c_ext_fp64_global_atomic_add __opencl_c_ext_fp64_local_atomic_add " +
		"__opencl_c_ext_fp64_global_atomic_min_max __opencl_c_ext_fp64_local_atomic_min_max " +
		"__opencl_c_ext_fp16_global_atomic_add __opencl_c_ext_fp16_local_atomic_add"
	clang30 = " __opencl_c_3d_image_writes __opencl_c_fp64 __opencl_c_subgroups"

	// clangItself is how clang shows itself. Every current vendor's compiler derives from it.
	clangItself = "#define __clang__ 1\n#define __clang_major__ 22\n#define __clang_minor__ 1\n#define __llvm__ 1\n" +
		"#define __GNUC__ 4\n#define __GNUC_MINOR__ 2\n#define __LP64__ 1\n#define __SIZEOF_POINTER__ 8\n"
)

// deviceMacros returns the features and vendors' marks that the base pass defines: clang's, less what the targets
// never have, and what they always have.
func deviceMacros(std Version, set Set) []string {
	list := clang10
	switch {
	case std >= CL30:
		list += clang12 + clang20 + clang30
	case std == CL20:
		list += clang12 + clang20
	case std == CL12 || std == AnyVersion:
		list += clang12
	}
	names := strings.Fields(list)
	if set != Portable {
		names = slices.DeleteFunc(names, func(name string) bool { return set.Supports(name) == Never && !std.Promises(name) })
		first := set.Targets()[0]
		for name := range strings.FieldsSeq(first.has + " " + first.marks) {
			if set.Supports(name) == Always && (std >= CL30 || !strings.HasPrefix(name, "__opencl_c_")) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Predefined returns the #define lines that open every unit in the base pass.
func Predefined(std Version, set Set, buildOptions []string) string {
	var text strings.Builder
	text.Grow(len(specified) + len(specified20) + 4<<10)
	define := func(name, value string) {
		for _, part := range [...]string{"#define ", name, " ", value, "\n"} {
			text.WriteString(part)
		}
	}
	text.WriteString(specified)
	if std == AnyVersion || std >= CL20 {
		text.WriteString(specified20)
	}
	version := std
	if std == AnyVersion {
		version = CL12
		if set == Legacy {
			version = CL11
		}
	}
	define("__OPENCL_VERSION__", strconv.Itoa(int(version)))
	define("__OPENCL_C_VERSION__", strconv.Itoa(int(version)))
	if std >= CL31 {
		define("CL_VERSION_3_1", "310")
	}
	if slices.Contains(buildOptions, "-cl-fast-relaxed-math") {
		define("__FAST_RELAXED_MATH__", "1")
	}
	if set != Legacy {
		text.WriteString(clangItself)
	}
	for _, name := range deviceMacros(std, set) {
		if name == NVIDIACompiler {
			define(name, strconv.Itoa(int(version)))
		} else {
			define(name, "1")
		}
	}
	return text.String()
}
