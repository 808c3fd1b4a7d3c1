package core

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
)

// Syntax reports code that no compiler can parse.
var Syntax = &analyzer.Analyzer{
	Name:    "syntax",
	Summary: "code that no compiler can parse",
	Doc: "Every OpenCL compiler refuses this code. One mistake earns one finding: cllint skips the statement, counts it in " +
		"its summary, and goes on with the next.\n\n" +
		"Without `--strict`, an undeclared name is taken as a macro that the host supplies, in whatever role makes the code " +
		"right. If a finding stems from a macro that cllint cannot guess, define it with `-D` or in `cllint.toml`.",
	Bad: `__kernel void halve(__global float *sample)
{
    size_t i = get_global_id(0)
    sample[i] *= 0.5f;
}
`,
	Good: `__kernel void halve(__global float *sample)
{
    size_t i = get_global_id(0);
    sample[i] *= 0.5f;
}
`,
	Group:    analyzer.Core,
	Severity: analyzer.Error,
	FrontEnd: true,
	Run:      runSyntax,
}

func runSyntax(pass *analyzer.Pass) any {
	for _, mistake := range pass.Decl.SyntaxErrors() {
		if !nearNonASCII(pass, mistake.Range) {
			pass.Report(analyzer.FromError(mistake))
		}
	}
	for _, mistake := range pass.Decl.Info().Errors {
		if mistake.Code == check.BadLiteral {
			pass.Report(analyzer.FromError(mistake.Error))
		}
	}
	return nil
}

// nearNonASCII reports whether the line has a character such as a typographic minus, which the scanner drops. That
// is the mistake, and it has a rule of its own.
func nearNonASCII(pass *analyzer.Pass, at token.Range) bool {
	span := pass.Map.Span(at)
	for _, file := range pass.Map.Files() {
		if file.File == span.File && len(file.NonASCII) > 0 {
			line := file.Line(span.From().Line)
			i, _ := slices.BinarySearch(file.NonASCII, line.Start)
			return i < len(file.NonASCII) && file.NonASCII[i] < line.End
		}
	}
	return false
}
