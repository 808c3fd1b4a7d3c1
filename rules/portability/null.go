package portability

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// NullMacro finds uses of NULL where the compiler need not define it.
var NullMacro = &analyzer.Analyzer{
	Name:    "null-macro",
	Summary: "`NULL`, which OpenCL C does not promise before 2.0",
	Doc: "Today's compilers define `NULL` under every version, but the specification has it only from 2.0, and PoCL 1.2 to 1.6 " +
		"and drivers for 1.1 left it out. Write `0`, or define it under `#ifndef NULL`. `--fix` writes `0` where `NULL` is " +
		"compared, assigned or returned. A file gets one finding.",
	Bad:      "__kernel void add(__global float *sum, __global const float *extra)\n{\n    if (extra != NULL)\n        sum[get_global_id(0)] += *extra;\n}\n",
	Good:     "__kernel void add(__global float *sum, __global const float *extra)\n{\n    if (extra != 0)\n        sum[get_global_id(0)] += *extra;\n}\n",
	Reports:  []string{"https://github.com/pocl/pocl/issues/831"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	OptIn:    true,
	Run:      nullMacro,
}

func nullMacro(pass *analyzer.Pass) any {
	s, tokens, judge := pass.Settings, pass.Decl.Tokens, needs.NewJudge(pass)
	if s.Std >= target.CL20 || !s.Targets.Any(target.LacksNull) {
		return nil
	}
	// NULL has become ((void*)0).
	const before, after = 2, 5
	for i := before + 1; i+after < len(tokens); i++ {
		if tokens[i].Kind != token.Void || tokens[i+1].Kind != token.Star {
			continue
		}
		expansions := pass.Map.Expansions(tokens[i].Pos)
		if len(expansions) == 0 || !expansions[0].Macro.Predefined || expansions[0].Macro.Name.String() != "NULL" {
			continue
		}
		null := expansions[0]
		if judge.Gap(needs.Need{Requirement: builtins.Requirement{Since: target.CL20}, Name: null.Macro.Name, Words: []string{"NULL"}}, tokens[i].Pos) == nil {
			continue
		}
		d := analyzer.Diagnostic{Range: null.Call, Fold: "NULL", Message: fmt.Sprintf(
			"'NULL' came with OpenCL C 2.0, and older releases of %s do not define it; write '0', or define it under '#ifndef NULL'",
			s.Targets.With(target.LacksNull))}
		// As an argument, 0 may pick another overload or have another size.
		previous, next := tokens[i-before-1].Kind, tokens[i+after].Kind
		if previous.IsComparison() || next.IsComparison() || previous == token.Assign || previous == token.Return {
			d.Fixes = pass.Replace(null.Call, "0")
		}
		pass.Report(d)
	}
	return nil
}
