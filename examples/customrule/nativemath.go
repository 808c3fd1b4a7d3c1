// Package customrule is a rule of one's own. The folder mycllint builds it into the command.
package customrule

import (
	"strings"

	"github.com/cllint/cllint/analyzer"
)

// NativeMath is for a project whose results must agree between devices.
var NativeMath = &analyzer.Analyzer{
	Name:     "native-math",
	Summary:  "a native_ function, whose accuracy each vendor chooses",
	Doc:      "The specification sets no accuracy for `native_sin` and its kin, so results differ between devices.",
	Bad:      "__kernel void wave(__global float *x) { x[get_global_id(0)] = native_sin(1.0f); }\n",
	Good:     "__kernel void wave(__global float *x) { x[get_global_id(0)] = sin(1.0f); }\n",
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run: func(pass *analyzer.Pass) any {
		for _, call := range pass.Decl.Info().Calls {
			if builtin := call.Builtin(); builtin != nil && strings.HasPrefix(builtin.Name, "native_") {
				pass.Reportf(call.Fun, "'%s' gives other results on each vendor's devices; use the precise form", builtin.Name)
			}
		}
		return nil
	},
}
