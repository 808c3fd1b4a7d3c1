package portability

import (
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
)

func TestBuildOptions(t *testing.T) {
	for _, test := range []struct {
		options, target, want string
		severity              analyzer.Severity
	}{
		{"-cl-std=CL1.2 -DN=4 -I . -w -Werror -cl-mad-enable -cl-fast-relaxed-math -cl-kernel-arg-info", "portable", "", 0},
		{"-cl-std=CL2.0 -cl-uniform-work-group-size -g", "portable", "", 0},
		{"-cl-nv-verbose -cl-nv-maxrregcount=32", "nvidia", "", 0},
		{"-mllvm -amdgpu-early-inline-all -O3", "amd", "", 0},
		{"-cl-nv-maxrregcount 32", "portable", "known to NVIDIA", analyzer.Warning},
		{"-cl-nv-verbose", "amd", "known to NVIDIA", analyzer.Error},
		{"-fdisable-avx", "portable", "known to AMD", analyzer.Warning},
		{"\u2013cl-std=CL2.0", "portable", `typographic dash, so no driver knows it; write "-cl-std=CL2.0"`, analyzer.Error},
		{"-cl\u2011mad\u2011enable", "portable", `write "-cl-mad-enable"`, analyzer.Error},
		{"\u2212DN=4", "portable", `write "-DN=4"`, analyzer.Error},
		{"-cl-no-signed-zeroes", "portable", `did you mean "-cl-no-signed-zeros"`, analyzer.Error},
		{"--cl-mad-enable", "portable", `did you mean "-cl-mad-enable"`, analyzer.Error},
		{"-werror", "portable", `did you mean "-Werror"`, analyzer.Error},
		{"-cl-std=CL2.1", "portable", "names no version", analyzer.Error},
		{"-fstack-protector-strong", "amd", "hardens host code", analyzer.Warning},
		{"-march=native", "portable", "host compiler's flags", analyzer.Warning},
		{"-create-library", "portable", "clLinkProgram", analyzer.Error},
		{"-g", "portable", "came with OpenCL 2.0", analyzer.Warning},
		{"kernel.cl", "portable", "is unknown", analyzer.Warning},
	} {
		found := analyzertest.Lint(t, "// options: "+test.options+"\n// target: "+test.target+"\n"+clearKernel, BuildOptions).Findings
		switch {
		case len(found) != min(len(test.want), 1):
			t.Errorf("%s: %d findings: %v", test.options, len(found), found)
		case len(found) == 1 && (!strings.Contains(found[0].Message, test.want) || found[0].Severity != test.severity):
			t.Errorf("%s: %s: %s; want %s: %s", test.options, found[0].Severity, found[0].Message, test.severity, test.want)
		}
	}
}
