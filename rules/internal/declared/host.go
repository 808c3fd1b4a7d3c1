package declared

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// OnDevice wraps a rule about code that is right in C. It drops the findings in branches that a source keeps for the
// host's compiler, such as the #else of '#ifdef USE_OPENCL', which a pass takes if the settings leave that macro open.
func OnDevice(run func(*analyzer.Pass) any) func(*analyzer.Pass) any {
	return func(pass *analyzer.Pass) any {
		if pass.Settings.Strict {
			return run(pass)
		}
		report := pass.Report
		pass.Report = func(d analyzer.Diagnostic) {
			if branches := pass.Map.Branches(d.Range.First); !slices.ContainsFunc(branches, testsSide) || !pass.Map.Excluded(branches, onDevice) {
				report(d)
			}
		}
		defer func() { pass.Report = report }()
		return run(pass)
	}
}

func testsSide(b *preprocess.Branch) bool {
	return slices.ContainsFunc(b.Names(), func(name token.Name) bool {
		_, known := onDevice(name)
		return known
	})
}

// onDevice gives the value, in an OpenCL build, of a macro whose whole name says which side is being compiled.
// OPENCL_FP64 and HOST_ENDIAN say something else.
func onDevice(name token.Name) (value int64, known bool) {
	device, host := false, false
	for word := range strings.FieldsFuncSeq(strings.ToUpper(name.String()), func(c rune) bool { return c == '_' }) {
		switch word {
		case "OPENCL", "OCL", "CL", "DEVICE", "KERNEL":
			device = true
		case "HOST":
			host = true
		case "USE", "USING", "IS", "IN", "ON", "FOR", "WITH", "HAVE", "CODE", "SIDE", "SOURCE", "BUILD", "COMPILE", "COMPILING", "COMPILER", "BACKEND":
		default:
			return 0, false
		}
	}
	if device && !host {
		return 1, true
	}
	return 0, host
}
