package builtins

import (
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

var scalarNames = [...]string{
	types.Char: "char", types.UChar: "uchar", types.Short: "short", types.UShort: "ushort", types.Int: "int",
	types.UInt: "uint", types.Long: "long", types.ULong: "ulong", types.Half: "half", types.Float: "float",
	types.Double: "double",
}

// cutLanes removes a number of lanes from the end of name. With none there, lanes is 1.
func cutLanes(name string) (stem string, lanes int64) {
	if stem, ok := strings.CutSuffix(name, "16"); ok {
		return stem, 16
	}
	if end := len(name) - 1; end > 0 && strings.IndexByte("2348", name[end]) >= 0 {
		return name[:end], int64(name[end] - '0')
	}
	return name, 1
}

// numberType returns the scalar or vector that name spells, or nil.
func numberType(name string) *types.Type {
	scalar, lanes := cutLanes(name)
	for _, kind := range numbers {
		if scalarNames[kind] == scalar {
			return types.VectorOf(kind, lanes)
		}
	}
	return nil
}

// namedTypes holds the *NamedType of each name that has been found.
var namedTypes sync.Map

// LookupType returns the predeclared type of that name, or nil.
func LookupType(name string) *NamedType {
	if known, ok := namedTypes.Load(name); ok {
		return known.(*NamedType)
	}
	t, needs := makeType(name)
	if t == nil {
		return nil
	}
	known, _ := namedTypes.LoadOrStore(name, &NamedType{Type: t, Needs: terms{}.with(needs).needs})
	return known.(*NamedType)
}

// makeType returns a predeclared type with the terms of its requirement, or nil.
func makeType(name string) (t *types.Type, needs string) {
	handle := func(kind types.Kind) *types.Type { return &types.Type{Kind: kind, Opaque: name} }
	enum := func() *types.Type {
		return &types.Type{Kind: types.Enum, Alias: name, Record: &types.Record{Complete: true, Sized: true, Size: 4, Align: 4}}
	}
	switch name {
	case "size_t", "uintptr_t":
		return &types.Type{Kind: types.ULong, AddressSized: true, Alias: name}, ""
	case "ptrdiff_t", "intptr_t":
		return &types.Type{Kind: types.Long, AddressSized: true, Alias: name}, ""
	case "cl_mem_fence_flags":
		return types.Basic(types.UInt).Named(name), ""
	case "sampler_t":
		return handle(types.Sampler), ""
	case "event_t":
		return handle(types.Event), ""
	case "image2d_t", "image3d_t":
		return handle(types.Image), ""
	case "image1d_t", "image1d_buffer_t", "image1d_array_t", "image2d_array_t":
		return handle(types.Image), "1.2"
	case "image2d_depth_t", "image2d_array_depth_t":
		return handle(types.Image), "cl_khr_depth_images"
	case "image2d_msaa_t", "image2d_array_msaa_t", "image2d_msaa_depth_t", "image2d_array_msaa_depth_t":
		return handle(types.Image), "cl_khr_gl_msaa_sharing"
	case "queue_t", "clk_event_t", "ndrange_t":
		return handle(types.Opaque), "2.0 __opencl_c_device_enqueue"
	case "clk_profiling_info", "kernel_enqueue_flags_t":
		return types.Basic(types.Int).Named(name), "2.0 __opencl_c_device_enqueue"
	case "reserve_id_t":
		return handle(types.Opaque), "2.0 __opencl_c_pipes"
	case "memory_order", "memory_scope":
		return enum(), "2.0"
	case "atomic_flag":
		return &types.Type{Kind: types.Atomic, Elem: types.Basic(types.Int), Alias: name}, "2.0"
	case "atomic_int", "atomic_uint", "atomic_float":
		return atomicType(name), "2.0"
	case "atomic_long", "atomic_ulong", "atomic_double":
		return atomicType(name), "2.0 cl_khr_int64_base_atomics cl_khr_int64_extended_atomics"
	case "atomic_size_t", "atomic_ptrdiff_t", "atomic_intptr_t", "atomic_uintptr_t":
		return atomicType(name), "2.0"
	case "atomic_half":
		return atomicType(name), "2.0 cl_ext_float_atomics"
	case "counter32_t":
		return handle(types.Opaque), "cl_ext_atomic_counters_32"
	case "counter64_t":
		return handle(types.Opaque), "cl_ext_atomic_counters_64"
	case "qcom_weight_image_t":
		return handle(types.Opaque), "cl_qcom_accelerated_image_ops"
	}
	if strings.HasPrefix(name, "intel_sub_group_avc_") && strings.HasSuffix(name, "_t") {
		return handle(types.Opaque), "cl_intel_device_side_avc_motion_estimation"
	}
	if t = numberType(name); t != nil && t.Len == 3 {
		return t, "1.1"
	}
	return t, ""
}

func atomicType(name string) *types.Type {
	return &types.Type{Kind: types.Atomic, Elem: tableType(strings.TrimPrefix(name, "atomic_")), Alias: name}
}

// enumerators lists the constants of memory_order and memory_scope. The specification gives them no values, so these
// are clang's.
var enumerators = [...]struct {
	name  string
	value int64
	needs string
}{
	{"memory_order_relaxed", 0, ""},
	{"memory_order_acquire", 2, "__opencl_c_atomic_order_acq_rel"},
	{"memory_order_release", 3, "__opencl_c_atomic_order_acq_rel"},
	{"memory_order_acq_rel", 4, "__opencl_c_atomic_order_acq_rel"},
	{"memory_order_seq_cst", 5, "__opencl_c_atomic_order_seq_cst"},
	{"memory_scope_work_item", 0, ""},
	{"memory_scope_work_group", 1, ""},
	{"memory_scope_device", 2, "__opencl_c_atomic_scope_device"},
	{"memory_scope_all_svm_devices", 3, "__opencl_c_atomic_scope_all_devices"},
	{"memory_scope_all_devices", 3, "3.0 __opencl_c_atomic_scope_all_devices"},
	{"memory_scope_sub_group", 4, "cl_khr_subgroups __opencl_c_subgroups cl_intel_subgroups"},
}

// LookupConstant returns the predeclared constant of that name, or nil.
// A vendor's constant whose value cllint does not know has the unknown type.
func LookupConstant(name string) *Constant {
	vendors := func(feature string) *Constant {
		return &Constant{Type: types.Basic(types.Unknown), Needs: Requirement{Features: []string{feature}}}
	}
	switch {
	case name == "false":
		return &Constant{Type: types.Basic(types.Bool)}
	case name == "true":
		return &Constant{Type: types.Basic(types.Bool), Value: 1}
	case strings.HasPrefix(name, "memory_"):
		for _, e := range enumerators {
			if e.name == name {
				needs := terms{needs: Requirement{Since: target.CL20}}.with(e.needs).needs
				return &Constant{Type: tableType(name[:len("memory_order")]), Value: e.value, Needs: needs}
			}
		}
	case strings.HasPrefix(name, "CLK_AVC_") && strings.HasSuffix(name, "_INTEL"):
		return vendors("cl_intel_device_side_avc_motion_estimation")
	case strings.HasPrefix(name, "CLK_SUB_GROUP_SHUFFLE_WIDTH_") && strings.HasSuffix(name, "_QCOM"):
		return vendors("cl_qcom_subgroup_shuffle")
	}
	return nil
}
