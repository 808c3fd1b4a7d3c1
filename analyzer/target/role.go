package target

import (
	"slices"
	"strings"
)

// A MacroRole says who decides whether a macro is defined.
type MacroRole uint8

// The roles of a macro.
const (
	HostMacro    MacroRole = iota // the host program: cllint knows nothing of it
	DeviceMacro                   // it differs between the targets or their devices: an extension, feature, version or vendor
	FixedMacro                    // every compiler among the targets agrees with Predefined, whether it is defined there or not
	ForeignMacro                  // it marks another language or a host compiler: CUDA, HIP, Metal, C++, an editor
)

// foreign lists the macros of other languages, of host compilers and systems, and of editors.
const foreign = "__cplusplus __OPENCL_CPP_VERSION__ __CL_CPP_VERSION_* __OBJC__ __CUDACC* __CUDA_ARCH__ __CUDA__ __NVCC__ " +
	"CUDA_VERSION CUDART_VERSION __HIPCC* __HIP__ __HIP_* __HCC__ __METAL_* __METAL__ __SYCL_* SYCL_LANGUAGE_VERSION " +
	"__HLSL_VERSION GL_ES GL_core_profile __ISPC__ ISPC _OPENMP _OPENACC _MSC_* _MSVC_LANG _M_X64 _M_IX86 _M_AMD64 _M_ARM64 " +
	"_WIN32 _WIN64 __WIN32__ __CYGWIN__ __MINGW* __linux__ __linux __unix__ __unix __MACH__ __FreeBSD__ __ANDROID__ " +
	"__EMSCRIPTEN__ __INTEL_COMPILER __ICC __PGI __BORLANDC__ __SUNPRO_* __INTELLISENSE__ __CDT_PARSER__ __JETBRAINS_IDE__ " +
	"__CLION_IDE_* __RESHARPER__ __clang_analyzer__ Q_CREATOR_RUN DOXYGEN __DOXYGEN__ SWIG"

// varying lists the macros, other than features and vendors' marks, that differ between devices of any one target.
const varying = "__IMAGE_SUPPORT__ __EMBEDDED_PROFILE__ FP_FAST_FMA* __clang* __llvm__ __GNUC* __LP64__ _LP64 __SIZEOF_POINTER__"

// Role classifies a macro name, so that branch exploration knows which macros it may vary.
func Role(name string, std Version, set Set) MacroRole {
	switch values := Values(name, std, set); {
	case len(values) == 1:
		return FixedMacro
	case len(values) > 1:
		return DeviceMacro
	case VersionOf(name) != AnyVersion:
		// A compiler defines those of the versions that it knows.
		if VersionOf(name) <= oldest(std, set) {
			return FixedMacro
		}
		return DeviceMacro
	case IsFeature(name) || MarkOf(name) != nil:
		// The portable set stands for vendors that cllint does not know, too.
		support, defined := set.Supports(name), slices.Contains(deviceMacros(std, set), name)
		if defined && (support == Always || std.Promises(name)) || !defined && support == Never && set != Portable {
			return FixedMacro
		}
		return DeviceMacro
	case listed(foreign, name) || namesOtherBuild(name):
		return ForeignMacro
	case listed(varying, name):
		return DeviceMacro
	case name == "__FAST_RELAXED_MATH__":
		return HostMacro
	case name == "NULL" && std < CL20:
		return DeviceMacro
	case isSpecified(name) || name == "__FILE__" || name == "__LINE__" || name == "__ENDIAN_BIG__" || name == "__BIG_ENDIAN__":
		return FixedMacro
	}
	return HostMacro
}

// namesOtherBuild reports whether a project's own macro plainly marks a build that is not OpenCL's: it names another
// language, as IS_CUDA does, or is the guard of a header, which is the host's if the unit does not define it.
func namesOtherBuild(name string) bool {
	word := strings.Trim(name, "_")
	if strings.HasPrefix(name, "_") && strings.HasSuffix(word, "_H") {
		return true
	}
	if first, rest, ok := strings.Cut(word, "_"); ok && listed("IS USE KERNEL BACKEND PLATFORM TARGET BUILD", first) {
		word = rest
	}
	return listed("CUDA HIP METAL SYCL HLSL GLSL", word)
}

func isSpecified(name string) bool {
	return strings.Contains(specified, name) && strings.Contains(specified, "#define "+name+" ") ||
		strings.Contains(specified20, name) && strings.Contains(specified20, "#define "+name+" ")
}

// MarkOf returns the targets whose compilers may show themselves by a macro. NVIDIA's extensions serve as its marks,
// since they add nothing to the language.
func MarkOf(name string) List {
	if strings.HasPrefix(name, "cl_nv_") {
		return NVIDIA.Targets()
	}
	if !strings.HasPrefix(name, "__") && !strings.HasPrefix(name, "POCL_") {
		return nil
	}
	return (current | Legacy).Where(func(t *Target) bool { return listed(t.marks, name) || listed(t.mayMark, name) })
}

// VersionOf returns the version that a macro such as CL_VERSION_1_2 stands for, or AnyVersion for any other name.
func VersionOf(name string) Version {
	digits, ok := strings.CutPrefix(name, "CL_VERSION_")
	if !ok || len(digits) != len("1_2") {
		return AnyVersion
	}
	return Version(digits[0]-'0')*100 + Version(digits[2]-'0')*10
}

// oldest returns the lowest version that a build may get.
func oldest(std Version, set Set) Version {
	switch {
	case std != AnyVersion:
		return std
	case set.Has(Legacy):
		return CL11
	}
	return CL12
}

// Values returns the values that a macro may have, if it is one that every compiler defines and that holds a version.
func Values(name string, std Version, set Set) (values []int64) {
	if name != "__OPENCL_VERSION__" && name != "__OPENCL_C_VERSION__" {
		return nil
	}
	if name == "__OPENCL_C_VERSION__" && std != AnyVersion {
		return []int64{int64(std)}
	}
	first := oldest(std, set)
	for _, v := range Versions {
		if v == first || v > first && !set.All(func(t *Target) bool { return t.Newest < min(v, CL30) }) {
			values = append(values, int64(v))
		}
	}
	return values
}
