package portability

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// MissingExtension finds builtins of a Khronos extension, an optional feature or a later version, with no guard.
var MissingExtension = &analyzer.Analyzer{
	Name:    "missing-extension",
	Summary: "a builtin from an extension, optional feature or later version, with no guard",
	Doc: "Sub-groups, 64-bit atomics and writes to 3D images are extensions. Work-group functions, pipes and device-side " +
		"enqueueing came with 2.0, and 3.0 made them optional again, so `#if __OPENCL_C_VERSION__ >= 200` does not promise them. " +
		"Test for the feature's own macro, or declare the need: by its pragma outside any conditional, by an `#error` for other " +
		"devices, or with `requires` in `cllint.toml`.\n\n" +
		"A host that passes no `-cl-std` gets OpenCL C 1.2, though NVIDIA and PoCL let later builtins through. So a file that " +
		"plainly means 2.0 gets one finding that says so. If the host does pass the option, tell cllint with `--std` or `std`. " +
		"Under a version that lacks a builtin, its use is an error.\n\n" +
		"A file gets one finding for each feature.",
	Bad: "__kernel void count(__global ulong *total)\n{\n    atom_inc(total);\n}\n",
	Good: "#ifndef cl_khr_int64_base_atomics\n#error \"this kernel needs 64-bit atomics\"\n#endif\n" +
		"#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n\n__kernel void count(__global ulong *total)\n{\n    atom_inc(total);\n}\n",
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Setting:  `requires = ["EXTENSION"]`,
	Requires: []*analyzer.Analyzer{optionalUses},
	Run:      missingExtension,
}

func missingExtension(pass *analyzer.Pass) any {
	judge := needs.NewJudge(pass)
	check := func(u use) {
		switch gap := judge.Gap(u.need(), u.name.Pos); {
		case gap == nil:
		case gap.TooOld:
			pass.Report(tooOld(pass.Settings, u, gap))
		default:
			pass.Report(missingFeature(pass, u.name.Range(), fmt.Sprintf("'%s'", u.name), u.Features, gap))
		}
	}
	for _, u := range pass.ResultOf(optionalUses).([]use) {
		if !u.isVendors() && !isVendorsPrintf(judge, u) {
			check(u)
		}
	}
	since20 := func(name token.Token, feature string) {
		check(use{name, builtins.Requirement{Since: target.CL20, Features: []string{feature}}})
	}
	info := pass.Decl.Info()
	for _, s := range info.Specifiers {
		for _, keyword := range s.Keywords {
			switch keyword.Kind {
			case token.Generic:
				since20(keyword, "__opencl_c_generic_address_space")
			case token.ReadWrite:
				if s.Type.Kind == types.Image {
					since20(keyword, "__opencl_c_read_write_images")
				}
			case token.PipeKeyword:
				since20(keyword, "__opencl_c_pipes")
			}
		}
	}
	for _, o := range info.Objects {
		if o.Type.Kind == types.Block && o.Declarator != nil {
			since20(token.Token{Kind: token.Caret, Name: token.Name(token.Caret), Pos: o.Pos()}, "__opencl_c_device_enqueue")
		}
	}
	return nil
}

// isVendorsPrintf reports whether a use is of printf, which some vendors had as an extension before 1.2.
func isVendorsPrintf(judge *needs.Judge, u use) bool {
	return u.Since == target.CL12 && u.name.String() == "printf" &&
		(judge.Enables("cl_amd_printf") || judge.Enables("cl_intel_printf") || judge.Enables("cl_arm_printf"))
}

func tooOld(s *analyzer.Settings, u use, gap *needs.Gap) analyzer.Diagnostic {
	what := fmt.Sprintf("'%s'", u.name)
	if u.name.Kind == token.Caret {
		what = "a block"
	} else if f := builtins.LookupFunction(u.name.String()); f != nil && f.Needs.Since < u.Since {
		what = "this form of " + what
	}
	d := analyzer.Diagnostic{Range: u.name.Range(), Fold: "version", Severity: analyzer.Error}
	problem := fmt.Sprintf("%s came with OpenCL C %s", what, u.Since.Number())
	switch behind := s.Targets.Where(func(t *target.Target) bool { return t.Newest < u.Since }); {
	case needs.Std(s) != target.AnyVersion:
		d.Message = fmt.Sprintf("%s, and the build asks for %s; ask for -cl-std=%s, or do without", problem, gap.Version.Number(), u.Since)
	case len(behind) == len(s.Targets.Targets()):
		d.Message = fmt.Sprintf("%s, which is missing on %s; do without, or guard it with '#if __OPENCL_C_VERSION__ >= %d'", problem, behind, u.Since)
	case u.Since < target.CL20:
		d.Severity = analyzer.Warning
		d.Message = fmt.Sprintf("%s, which is missing on %s; guard it with '#if __OPENCL_C_VERSION__ >= %d'", problem, behind, u.Since)
	default:
		d.Severity = analyzer.Warning
		d.Message = fmt.Sprintf("%s, and without -cl-std most vendors build this file as 1.2 and refuse it; have the host pass "+
			"-cl-std=%s or later, and tell cllint with --std or in cllint.toml", problem, u.Since)
	}
	return d
}
