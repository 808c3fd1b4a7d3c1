package driver

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// A diagnostic is what a rule reported, before it is placed in a file.
type diagnostic struct {
	analyzer.Diagnostic
	rule *analyzer.Analyzer
}

// A step is a rule, or one of its parts.
type step struct{ work, rule *analyzer.Analyzer }

// isEcho reports whether a diagnostic may only say that the user has not finished typing a statement, as a syntax error does.
func (d *diagnostic) isEcho(in *unit.Decl) bool {
	return (d.rule.FrontEnd || in.Function == nil) && in.IsUnfinished(d.Range.First) &&
		!slices.ContainsFunc(in.SyntaxErrors(), func(mistake token.Error) bool { return mistake.Message == d.Message })
}

// results holds those of the required analyzers that ran on one file or unit.
type results map[*analyzer.Analyzer]any

func declPass(settings *analyzer.Settings, d *unit.Decl) analyzer.Pass {
	return analyzer.Pass{Settings: settings, Decl: d, Map: d.Part.Map}
}

// execute runs rules on what pass holds, and returns their diagnostics.
func execute(pass analyzer.Pass, steps []step) (found []diagnostic) {
	var known results
	if pass.Decl == nil {
		known = results{}
	}
	var current step
	pass.Report = func(d analyzer.Diagnostic) { found = append(found, diagnostic{d, current.rule}) }
	connect(&pass, known)
	for _, current = range steps {
		pass.Analyzer = current.work
		pass.Analyzer.Run(&pass)
	}
	return found
}

// connect lets a pass ask for the results of the analyzers that it requires.
func connect(pass *analyzer.Pass, known results) {
	pass.ResultOf = func(required *analyzer.Analyzer) any {
		mustRequire(pass.Analyzer, required, pass.Analyzer.Scope)
		return resultOf(required, *pass, known)
	}
	if pass.Unit != nil {
		pass.ResultFor = func(required *analyzer.Analyzer, d *unit.Decl) any {
			mustRequire(pass.Analyzer, required, analyzer.PerDecl)
			return resultOf(required, declPass(pass.Settings, d), nil)
		}
	}
}

func mustRequire(user, required *analyzer.Analyzer, scope analyzer.Scope) {
	if !slices.Contains(user.Requires, required) || required.Scope != scope {
		panic(fmt.Sprintf("analyzer %s asks for %s, which it does not require or which has another scope", user.Name, required.Name))
	}
}

// resultOf runs an analyzer for its result alone, once for each declaration, file or unit.
func resultOf(required *analyzer.Analyzer, like analyzer.Pass, known results) any {
	compute := func() any {
		pass := like
		pass.Analyzer, pass.Report = required, func(analyzer.Diagnostic) {}
		connect(&pass, known)
		return required.Run(&pass)
	}
	if like.Decl != nil {
		return like.Decl.Memo(required, compute)
	}
	result, ok := known[required]
	if !ok {
		result = compute()
		known[required] = result
	}
	return result
}

// Diagnose runs a rule on one function and what it reaches. Nothing is merged, suppressed or left out, whatever the
// settings select.
func Diagnose(u *unit.Unit, settings *analyzer.Settings, rule *analyzer.Analyzer, function *unit.Decl) (found []analyzer.Diagnostic) {
	for _, work := range append([]*analyzer.Analyzer{rule}, rule.Parts...) {
		var passes []analyzer.Pass
		switch work.Scope {
		case analyzer.PerUnit:
			passes = append(passes, analyzer.Pass{Settings: settings, Unit: u, Map: u.Map, Functions: []*unit.Decl{function}})
		case analyzer.PerDecl:
			for _, d := range u.Reachable(function) {
				passes = append(passes, declPass(settings, d))
			}
		}
		for _, pass := range passes {
			for _, d := range execute(pass, []step{{work, rule}}) {
				found = append(found, d.Diagnostic)
			}
		}
	}
	return found
}
