package language

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// reportChecked returns the Run of a rule that reports the type checker's errors of one code.
func reportChecked(code check.Code) func(*analyzer.Pass) any {
	return func(pass *analyzer.Pass) any {
		errors := pass.Decl.Info().Errors
		for i := range errors {
			if e := &errors[i]; e.Code == code && onSomeTarget(pass, e.Only) && (pass.Settings.Strict || !hostMayMend(pass, e)) {
				pass.Report(checkedDiagnostic(pass, e))
			}
		}
		return nil
	}
}

func checkedDiagnostic(pass *analyzer.Pass, e *check.Error) analyzer.Diagnostic {
	d := analyzer.FromError(e.Error)
	d.At = e.At
	if e.Tolerated || e.Only == check.Address32 {
		d.Severity = analyzer.Warning
	}
	if e.Undeclared != 0 {
		d.Fold = e.Undeclared.String()
	}
	fix := analyzer.SuggestedFix{Message: "add the suffix 'f'", Unsafe: true}
	for _, literal := range e.Unsuffixed {
		span, ok := pass.Map.Editable(literal.Range())
		if !ok {
			return d
		}
		fix.Edits = append(fix.Edits, analyzer.Edit{Span: span, NewText: literal.String() + "f"})
	}
	if fix.Edits != nil {
		d.Fixes = []analyzer.SuggestedFix{fix}
	}
	return d
}

// onSomeTarget reports whether this pass stands for a device of the kind that refuses the code.
func onSomeTarget(pass *analyzer.Pass, device check.Device) bool {
	const fp64 = "cl_khr_fp64"
	switch device {
	case check.WithDouble:
		return pass.Settings.Targets.Supports(fp64) != target.Never && pass.Map.Macro(token.Intern(fp64)) != nil
	case check.Address32:
		return pass.Settings.Targets.Any(target.Has32BitDevices)
	}
	return true
}

// hostMayMend reports whether an error may only show that the host defines macros which this pass lacks.
func hostMayMend(pass *analyzer.Pass, e *check.Error) bool {
	switch {
	case e.Basis.First.IsValid():
		return holdsConditional(pass.Map, e.Basis)
	case e.Clash && len(e.Notes) > 0:
		// With T and its values undefined, both "#if T == FLOAT" and "#if T == DOUBLE" are taken.
		first, second := pass.Map.Branches(e.Notes[0].Range.First), pass.Map.Branches(e.Range.First)
		return restsOnHost(pass.Map, first, second) || restsOnHost(pass.Map, second, first)
	case e.Undeclared != 0:
		return isSpelledElsewhere(pass, e.Undeclared)
	}
	return false
}

// holdsConditional reports whether an #if stands within r.
func holdsConditional(m *preprocess.Map, r token.Range) bool {
	span := m.Span(r)
	return slices.ContainsFunc(m.Files(), func(file *preprocess.File) bool {
		return file.File == span.File && slices.ContainsFunc(file.Branches, func(b *preprocess.Branch) bool {
			return span.Start <= int(b.Start) && int(b.Start) < span.End
		})
	})
}

// restsOnHost reports whether one of the branches that is not among others tests an undefined macro.
func restsOnHost(m *preprocess.Map, branches, others []*preprocess.Branch) bool {
	return slices.ContainsFunc(branches, func(b *preprocess.Branch) bool {
		return !slices.Contains(others, b) && slices.ContainsFunc(b.Names(), func(name token.Name) bool { return m.Macro(name) == nil })
	})
}

// isSpelledElsewhere reports whether the source has a name more often than this declaration does. A slip is made once,
// while a name that an untaken branch declares, or that the host supplies, recurs.
func isSpelledElsewhere(pass *analyzer.Pass, name token.Name) bool {
	here := map[uint32]bool{}
	for _, t := range pass.Decl.Tokens {
		if t.Name == name {
			here[t.Pos.Offset] = true
		}
	}
	return slices.ContainsFunc(pass.Map.Files(), func(file *preprocess.File) bool {
		return slices.ContainsFunc(file.Tokens, func(t token.Token) bool { return t.Name == name && !here[t.Pos.Offset] })
	})
}
