package target

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestParseSet(t *testing.T) {
	for names, want := range map[string]string{
		"":                "portable",
		"Mali nvidia":     "nvidia mali",
		"portable amd":    "portable",
		"legacy portable": "nvidia amd intel apple mesa pocl adreno mali legacy",
	} {
		if s, err := ParseSet(strings.Fields(names)); err != nil || strings.Join(s.Names(), " ") != want {
			t.Errorf("ParseSet(%q) = %v, %v; want %s", names, s.Names(), err, want)
		}
	}
	if _, err := ParseSet([]string{"cuda"}); err == nil || !strings.Contains(err.Error(), "nvidia") {
		t.Errorf("an unknown target gives %v", err)
	}
}

func TestLimits(t *testing.T) {
	if got := [...]int64{Portable.PrivateBudget(), (AMD | Legacy).PrivateBudget()}; got != [...]int64{1024, 64} {
		t.Errorf("the budgets are %v", got)
	}
	if bytes, who := Portable.FrameLimit(); bytes != 131056 || who.String() != "AMD" {
		t.Errorf("the frame limit is %d, on %v", bytes, who)
	}
	if bytes, _ := Mali.FrameLimit(); bytes != 0 {
		t.Errorf("Mali has a frame limit of %d", bytes)
	}
}

func TestRole(t *testing.T) {
	for _, test := range []struct {
		name string
		std  Version
		set  Set
		want MacroRole
	}{
		{"USE_DOUBLE", AnyVersion, Portable, HostMacro},
		{"cl_float4", AnyVersion, Portable, HostMacro},
		{"cl_khr_fp64", AnyVersion, Portable, DeviceMacro},
		{"cl_khr_fp64", AnyVersion, NVIDIA | AMD, FixedMacro},
		{"cl_amd_media_ops", AnyVersion, NVIDIA, FixedMacro},
		{"cl_altera_channels", AnyVersion, Portable, DeviceMacro},
		{"__opencl_c_pipes", CL20, Portable, FixedMacro},
		{"__opencl_c_pipes", CL30, Portable, DeviceMacro},
		{"__APPLE__", AnyVersion, Portable, DeviceMacro},
		{"__APPLE__", AnyVersion, Apple, FixedMacro},
		{"__gfx906__", AnyVersion, AMD, DeviceMacro},
		{"__OPENCL_C_VERSION__", AnyVersion, Portable, DeviceMacro},
		{"__OPENCL_C_VERSION__", CL12, Portable, FixedMacro},
		{"__OPENCL_VERSION__", CL12, Portable, DeviceMacro},
		{"CL_VERSION_1_2", AnyVersion, Portable, FixedMacro},
		{"CL_VERSION_1_2", AnyVersion, Legacy, DeviceMacro},
		{"M_PI_F", AnyVersion, Portable, FixedMacro},
		{"__CUDACC__", AnyVersion, Portable, ForeignMacro},
		{"IS_HIP", AnyVersion, Portable, ForeignMacro},
		{"_HOST_EMULATION_H", AnyVersion, Portable, ForeignMacro},
		{"MATERIAL_METAL", AnyVersion, Portable, HostMacro},
		{"TILE_H", AnyVersion, Portable, HostMacro},
		{"__cplusplus", AnyVersion, Portable, ForeignMacro},
	} {
		if got := Role(test.name, test.std, test.set); got != test.want {
			t.Errorf("Role(%s, %v, %v) = %d, want %d", test.name, test.std, test.set.Names(), got, test.want)
		}
	}
}

// definitions splits #define lines into names and bodies.
func definitions(text string) map[string]string {
	macros := map[string]string{}
	for line := range strings.Lines(text) {
		name, body, _ := strings.Cut(strings.TrimPrefix(line, "#define "), " ")
		name, _, _ = strings.Cut(name, "(")
		macros[name] = strings.TrimSpace(body)
	}
	return macros
}

func TestPredefined(t *testing.T) {
	for _, test := range []struct {
		std     Version
		set     Set
		options []string
		has     string
		lacks   string
	}{
		{AnyVersion, Portable, nil, "cl_khr_fp64 CLK_IMAGE_MEM_FENCE __OPENCL_VERSION__", "__FAST_RELAXED_MATH__ cl_khr_subgroups __APPLE__"},
		{CL12, Portable, []string{"-cl-fast-relaxed-math"}, "__FAST_RELAXED_MATH__", "CLK_IMAGE_MEM_FENCE"},
		{CL12, NVIDIA, nil, "__NV_CL_C_VERSION cl_nv_pragma_unroll", "cl_amd_media_ops __x86_64__ __opencl_c_fp64"},
		{CL30, Adreno, nil, "cl_khr_fp16", "cl_khr_fp64 __opencl_c_fp64 cl_intel_subgroups"},
		{AnyVersion, Mali, nil, "cl_arm_core_id", "cl_amd_media_ops"},
	} {
		macros := definitions(Predefined(test.std, test.set, test.options))
		for name := range strings.FieldsSeq(test.has + " " + test.lacks) {
			if _, defined := macros[name]; defined != slices.Contains(strings.Fields(test.has), name) {
				t.Errorf("%v on %v: %s is defined: %v", test.std, test.set.Names(), name, defined)
			}
		}
	}
}

// TestPredefinedAgainstClang checks that clang has each macro too, and with the same value where both are plain numbers.
func TestPredefinedAgainstClang(t *testing.T) {
	clang, err := exec.LookPath("clang-22")
	if err != nil && os.Getenv("CLLINT_REQUIRE_TOOLS") == "" {
		t.Skip(err)
	}
	number := func(text string) (float64, bool) {
		text = strings.Trim(text, "()")
		if n, err := strconv.ParseInt(text, 0, 64); err == nil {
			return float64(n), true
		}
		n, err := strconv.ParseFloat(strings.TrimRight(text, "fh"), 64)
		return n, err == nil
	}
	// A driver defines the first three. The last came with 3.0, and shares the list of 2.0's constants.
	const exempt = "__OPENCL_VERSION__ __IMAGE_SUPPORT__ __clang_minor__ CLK_UNORM_INT_101010_2"
	for _, std := range []Version{CL11, CL12, CL20, CL30} {
		out, err := exec.CommandContext(t.Context(), clang, "-x", "cl", "--target=x86_64-linux-gnu", "-cl-std="+std.String(), "-E", "-dM", "-").Output()
		if err != nil {
			t.Fatal(err)
		}
		theirs := definitions(string(out))
		for name, body := range definitions(Predefined(std, Portable, nil)) {
			a, plain := number(body)
			b, alsoPlain := number(theirs[name])
			tolerance := 1e-15
			if strings.HasSuffix(name, "_F") {
				tolerance = 1e-8
			} else if strings.HasSuffix(name, "_H") {
				tolerance = 1e-4
			}
			if !listed(exempt, name) && (theirs[name] == "" || plain && alsoPlain && max(a-b, b-a) > tolerance*max(a, -a)) {
				t.Errorf("%v: %s is %q, but clang has %q", std, name, body, theirs[name])
			}
		}
	}
}

func BenchmarkPredefined(b *testing.B) {
	for b.Loop() {
		Predefined(AnyVersion, Portable, nil)
	}
}

func BenchmarkRole(b *testing.B) {
	for b.Loop() {
		Role("USE_DOUBLE", AnyVersion, Portable)
	}
}
