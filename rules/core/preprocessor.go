package core

import "github.com/cllint/cllint/analyzer"

// Preprocessor reports directives and macro calls that no compiler accepts.
var Preprocessor = &analyzer.Analyzer{
	Name:    "preprocessor",
	Summary: "a directive or macro call that no compiler accepts",
	Doc: "Every OpenCL compiler stops here: at an `#if` with no `#endif`, a macro called with the wrong number of arguments, " +
		"a malformed `#define` or condition, an unknown directive, or a comment that is never closed.\n\n" +
		"A missing include, and an `#error` under a condition, usually mean that the host supplies something. They are " +
		"findings only with `--strict`; otherwise the summary lists what was missing.",
	Bad: `#define LERP(a, b, t) ((a) + ((b) - (a)) * (t))

__kernel void fade(__global float *level, float goal)
{
    size_t i = get_global_id(0);
    level[i] = LERP(level[i], goal);
}
`,
	Good: `#define LERP(a, b, t) ((a) + ((b) - (a)) * (t))

__kernel void fade(__global float *level, float goal)
{
    size_t i = get_global_id(0);
    level[i] = LERP(level[i], goal, 0.1f);
}
`,
	Group:    analyzer.Core,
	Severity: analyzer.Error,
	FrontEnd: true,
	Scope:    analyzer.PerUnit,
	Run: func(pass *analyzer.Pass) any {
		for _, mistake := range pass.Unit.Errors() {
			pass.Report(analyzer.FromError(mistake))
		}
		return nil
	},
}
