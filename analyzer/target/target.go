package target

// A Target is one vendor's compilers and the devices that they serve. Its limits are those of the least of its common
// devices. docs/targets.md gives the source of each fact.
type Target struct {
	Name  string // as --target takes it
	Title string // as a message names it
	// Newest is the highest version of OpenCL C that it builds.
	Newest Version

	LocalMemory    int64 // bytes for one work-group
	ConstantMemory int64 // bytes of one buffer
	ConstantArgs   int64
	WorkGroupSize  int64
	// WorkGroupDepth is the most work-items in the third dimension, where that is less than WorkGroupSize.
	WorkGroupDepth int64
	// PrivateBudget is the bytes of private memory per work-item above which it suffers.
	PrivateBudget int64
	// FrameLimit is the bytes of private memory per work-item above which it refuses a kernel, or 0 if none is known.
	FrameLimit int64

	Quirks Quirk

	// Words lists what the names of hosts' macros for this target tend to hold, as IS_NV does.
	Words string

	// has and some list the extensions and features of all and of some of its devices. An entry that ends in * is a prefix.
	// It lacks all others, and those in lacks.
	has, some, lacks string
	// marks lists the macros by which its compiler shows itself, and mayMark those that only some of its compilers define.
	marks, mayMark string
}

// A Quirk is something that one compiler does and others do not.
type Quirk uint16

// The quirks.
const (
	// GenericByDefault applies the generic address space of 2.0 when the host gives no -cl-std.
	GenericByDefault Quirk = 1 << iota
	// RefusesVectorSubscript refuses v[i] on a vector, in some releases at least.
	RefusesVectorSubscript
	// RefusesStatic refuses the storage class static, which came with 1.2.
	RefusesStatic
	// RefusesVariadicMacros keeps to the restriction that 3.0 lifted.
	RefusesVariadicMacros
	// ReservesTypeNames declares the names that the specification reserves, such as quad and uint32, and has
	// macros such as make_float4.
	ReservesTypeNames
	// UniformLimits marks limits on local memory and work-groups that are the same on all its devices.
	UniformLimits
	// SharesConstantBuffer puts all of a program's __constant variables into one buffer.
	SharesConstantBuffer
	// LacksNull does not define NULL before 2.0.
	LacksNull
	// MiscompilesKernelCalls fails on a call to a kernel that has __local variables.
	MiscompilesKernelCalls
	// ReplacesBuiltins links its own function in place of a user's overload with the same signature.
	ReplacesBuiltins
	// Has32BitDevices gives size_t 32 bits on some devices, as Beignet does, or in 32-bit host processes.
	Has32BitDevices
)

// The macros by which a compiler shows itself. They serve as the feature that its intrinsics need.
const (
	AMDCompiler    = "__AMDGCN__"
	NVIDIACompiler = "__NV_CL_C_VERSION"
	IntelCompiler  = "cl_intel_subgroups"
	X86Compiler    = "__x86_64__"
)

const (
	kiB = 1 << 10

	int64Atomics = " cl_khr_int64_base_atomics cl_khr_int64_extended_atomics "
	fp64         = " cl_khr_fp64 __opencl_c_fp64 "
	imageWrites  = " cl_khr_3d_image_writes __opencl_c_3d_image_writes "
	subGroups    = " cl_khr_subgroups __opencl_c_subgroups "
	// recent is what any driver that is still developed may have gained.
	recent = " cl_khr_* cl_ext_* __opencl_c_* "
)

// targets is in the order of the bits of a Set.
var targets = [...]Target{
	{
		Name: "nvidia", Title: "NVIDIA", Words: "NV NVIDIA NVPTX PTX CUDA", Newest: CL30,
		LocalMemory: 48 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 9, WorkGroupSize: 1024, WorkGroupDepth: 64,
		PrivateBudget: kiB, FrameLimit: 512 * kiB,
		Quirks: GenericByDefault | RefusesVectorSubscript | RefusesVariadicMacros | UniformLimits | SharesConstantBuffer,
		has:    fp64 + int64Atomics + imageWrites + "cl_nv_pragma_unroll cl_nv_compiler_options cl_nv_device_attribute_query",
		some:   "cl_nv_* cl_khr_fp16 cl_khr_gl_* cl_khr_icd",
		marks:  "__NV_CL_C_VERSION __NVPTX__",
	},
	{
		Name: "amd", Title: "AMD", Words: "AMD AMDGPU AMDGCN ATI GCN RDNA ROCM RADEON", Newest: CL20,
		LocalMemory: 64 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256,
		PrivateBudget: kiB, FrameLimit: 131056,
		Quirks: RefusesVectorSubscript | ReplacesBuiltins,
		has:    fp64 + int64Atomics + imageWrites + "cl_amd_media_ops cl_amd_media_ops2",
		some:   recent + "cl_amd_*",
		marks:  "__AMD__ __AMDGCN__ __AMDGPU__", mayMark: "__GPU__ __CPU__ __amdgcn_* __AMDGCN_* __gfx* __GFX*",
	},
	{
		Name: "intel", Title: "Intel", Words: "INTEL", Newest: CL30,
		LocalMemory: 64 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256, PrivateBudget: kiB,
		Quirks: RefusesVariadicMacros | Has32BitDevices,
		has: imageWrites + subGroups + "cl_khr_fp16 cl_khr_depth_images cl_intel_subgroups cl_intel_subgroups_short " +
			"cl_intel_required_subgroup_size",
		some:    recent + "cl_intel_*",
		mayMark: "__SPIR__ __SPIR64__ __SPIRV__",
	},
	{
		Name: "apple", Title: "Apple", Words: "APPLE MAC MACOS OSX", Newest: CL12,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256, PrivateBudget: kiB,
		some:  fp64 + int64Atomics + imageWrites + "cl_khr_depth_images cl_khr_gl_* cl_APPLE_*",
		marks: "__APPLE__", Quirks: ReservesTypeNames,
	},
	{
		Name: "mesa", Title: "Mesa", Words: "MESA CLOVER RUSTICL", Newest: CL30,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256, PrivateBudget: kiB,
		some:    recent,
		mayMark: "__SPIR__ __SPIR64__ __SPIRV__ __AMDGCN__ __AMDGPU__ __R600__",
	},
	{
		Name: "pocl", Title: "PoCL", Words: "POCL", Newest: CL30,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 4096, PrivateBudget: kiB,
		Quirks:  LacksNull | MiscompilesKernelCalls,
		has:     fp64 + int64Atomics + imageWrites,
		some:    recent + "cl_pocl_* cl_intel_subgroups* cl_intel_required_subgroup_size",
		mayMark: "POCL_DEVICE_* __x86_64__ __i386__ __aarch64__ __arm__ __SSE* __AVX* __ARM_*",
	},
	{
		Name: "adreno", Title: "Adreno", Words: "ADRENO QCOM QUALCOMM", Newest: CL30,
		Quirks:      Has32BitDevices,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 1024, PrivateBudget: kiB,
		has:  imageWrites + "cl_khr_fp16",
		some: recent + "cl_qcom_*", lacks: fp64,
	},
	{
		Name: "mali", Title: "Mali", Words: "MALI ARM BIFROST MIDGARD VALHALL", Newest: CL30,
		Quirks:      Has32BitDevices,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256, PrivateBudget: kiB,
		has:  int64Atomics + imageWrites + "cl_khr_fp16 cl_arm_core_id cl_arm_printf",
		some: recent + "cl_arm_*",
	},
	{
		Name: "legacy", Title: "1.1 drivers", Newest: CL11,
		LocalMemory: 32 * kiB, ConstantMemory: 64 * kiB, ConstantArgs: 8, WorkGroupSize: 256, PrivateBudget: 64,
		Quirks:  RefusesVectorSubscript | RefusesStatic | RefusesVariadicMacros | LacksNull | Has32BitDevices,
		some:    int64Atomics + "cl_khr_fp64 cl_khr_3d_image_writes cl_amd_* cl_nv_* cl_ext_atomic_counters_32",
		mayMark: "__GPU__ __CPU__ __Cypress__ __Juniper__ __Cayman__ __ATI_*",
	},
}
