package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// FP64Unguarded finds double where the device may have none.
var FP64Unguarded = &analyzer.Analyzer{
	Name:    "fp64-unguarded",
	Summary: "`double` with no guard or declared need",
	Doc: "Double precision is optional in every version. Apple's own GPUs, Adreno, most Mali GPUs and several generations of " +
		"Intel's lack it, and their compilers refuse the whole program. Before 1.2 a compiler also refuses `double` until " +
		"`#pragma OPENCL EXTENSION cl_khr_fp64 : enable`, even on a device that has it.\n\n" +
		"Put the code under `#ifdef cl_khr_fp64` with a fallback, or under a macro of the host's that plainly selects " +
		"the precision, such as `USE_DOUBLE`. If the program cannot do without, say so: by the pragma outside any conditional, " +
		"by an `#error` for other devices, or with `requires` in `cllint.toml`.\n\n" +
		"A file gets one finding, with its other uses related.",
	Bad: "__kernel void total(__global const float *part, __global float *sum)\n{\n    double all = 0;\n" +
		"    for (int i = 0; i < 24; i++)\n        all += part[i];\n    sum[get_global_id(0)] = (float)all;\n}\n",
	Good: "#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\ntypedef double wide;\n#else\ntypedef float wide;\n#endif\n\n" +
		"__kernel void total(__global const float *part, __global float *sum)\n{\n    wide all = 0;\n" +
		"    for (int i = 0; i < 24; i++)\n        all += part[i];\n    sum[get_global_id(0)] = (float)all;\n}\n",
	Reports:  []string{"https://github.com/cdeterman/gpuR/issues/123"},
	Setting:  `requires = ["cl_khr_fp64"]`,
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      fp64Unguarded,
}

var fp64Need = needs.Need{
	Requirement: builtins.Requirement{Features: []string{"cl_khr_fp64", "__opencl_c_fp64"}},
	Words:       []string{"DOUBLE", "DBL", "DP", "64", "PREC", "REAL", "FLOAT", "SINGLE", "FP32", "F32", "TYPE"},
}

func fp64Unguarded(pass *analyzer.Pass) any {
	info, judge := pass.Decl.Info(), needs.NewJudge(pass)
	check := func(name token.Token, isChoice bool) {
		if isChoice && judge.Switched(pass.Map.Branches(name.Pos)) {
			return
		}
		need := fp64Need
		need.Name = name.Name
		if gap := judge.Gap(need, name.Pos); gap != nil {
			pass.Report(missingFeature(pass, name.Range(), fmt.Sprintf("'%s'", name), need.Features, gap))
		} else if before12(pass.Settings) {
			checkEnabled(pass, judge, name, need, "OpenCL C 1.1")
		}
	}
	for _, s := range info.Specifiers {
		if has(s, types.Double) {
			if name := spelling(s, token.Double); name.IsValid() {
				check(name, isTypeChoice(pass, s, name))
			}
		}
	}
	for _, call := range info.Calls {
		if name, ok := call.Fun.(*ast.Ident); ok && converts(call, "double") {
			check(name.Token, isWholeMacro(pass, name.Token))
		}
	}
	return nil
}

func before12(s *analyzer.Settings) bool {
	return s.Std < target.CL12 && (s.Std != target.AnyVersion || s.Targets.Has(target.Legacy))
}

// isTypeChoice reports whether name gives a typedef or macro its meaning. Under any switch of the host's, that is how a
// project picks its precision.
func isTypeChoice(pass *analyzer.Pass, s *ast.Specifiers, name token.Token) bool {
	return s.Has(token.Typedef) || isWholeMacro(pass, name)
}

func isWholeMacro(pass *analyzer.Pass, name token.Token) bool {
	expansions := pass.Map.Expansions(name.Pos)
	return len(expansions) > 0 && len(expansions[0].Macro.Body) == 1
}

// checkEnabled reports a use that stands under a test for its extension, in a unit that never enables it.
func checkEnabled(pass *analyzer.Pass, judge *needs.Judge, at ast.Node, need needs.Need, who string) {
	extension := need.Features[0]
	tested := func(name token.Name) bool { return name.String() == extension }
	for _, b := range pass.Map.Branches(at.Range().First) {
		if !slices.ContainsFunc(b.Names(), tested) {
			continue
		}
		if !judge.Enables(extension) && !pass.Map.Incomplete() && !slices.Contains(pass.Settings.Requires, extension) {
			pass.Report(analyzer.Diagnostic{Range: at.Range(), Fold: extension, Message: fmt.Sprintf(
				"%s is tested for but never enabled, so %s refuses '%s'; add '#pragma OPENCL EXTENSION %[1]s : enable' under the test",
				extension, who, pass.Map.Quote(at.Range()))})
		}
		return
	}
}
