package memory

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/rules/memory/internal/address"
)

// A reinterpretation is a cast between pointers to different types, or an implicit conversion from a void pointer.
type reinterpretation struct {
	at, value ast.Expr    // the cast if there is one, and the pointer before it
	from, to  *types.Type // what they point to; from is void for an integer
}

// reinterpretations gives the []reinterpretation of a function.
var reinterpretations = &analyzer.Analyzer{
	Name: "reinterpretations",
	Run: func(pass *analyzer.Pass) any {
		var found []reinterpretation
		info := pass.Decl.Info()
		for _, cast := range info.Casts {
			from := cast.X.Type().Decay()
			if from.IsInteger() {
				from = types.PointerTo(types.Basic(types.Void))
			}
			if from.Kind == types.Pointer && cast.Type().Kind == types.Pointer && !types.Identical(from.Elem, cast.Type().Elem) {
				found = append(found, reinterpretation{cast, cast.X, from.Elem, cast.Type().Elem})
			}
		}
		for _, use := range info.Pointers {
			if use.How <= check.Returned && use.From.Elem.Kind == types.Void && use.To.Elem.Kind != types.Void {
				found = append(found, reinterpretation{use.Value, use.Value, use.From.Elem, use.To.Elem})
			}
		}
		return found
	},
}

// eachReinterpretation calls visit on those of the functions that matter to a pass.
func eachReinterpretation(pass *analyzer.Pass, visit func(*flow.Backtrack, *unit.Decl, reinterpretation)) {
	back := flow.NewBacktrack(pass)
	for _, function := range pass.Unit.Reachable(pass.Functions...) {
		for _, r := range pass.ResultFor(reinterpretations, function).([]reinterpretation) {
			visit(back, function, r)
		}
	}
}

// A widening is a reinterpretation that needs more alignment than it is sure to have, in the worst chain of calls.
type widening struct {
	reinterpretation
	address.Judgement
	align int64
	trace *address.Trace
}

// widenings gives the []widening of a unit.
var widenings = &analyzer.Analyzer{
	Name:     "widenings",
	Scope:    analyzer.PerUnit,
	Requires: []*analyzer.Analyzer{reinterpretations, flow.DefinitionsAnalysis},
	Run: func(pass *analyzer.Pass) any {
		var found []widening
		eachReinterpretation(pass, func(back *flow.Backtrack, function *unit.Decl, r reinterpretation) {
			needs, known := r.to.Align()
			has, alsoKnown := r.from.Align()
			if !known || needs <= 1 || r.from.Kind != types.Void && (!alsoKnown || has >= needs) {
				return
			}
			worst := widening{reinterpretation: r, align: needs}
			address.Each(back, function, r.value, func(trace *address.Trace) bool {
				if judgement := trace.Judge(needs); judgement.Verdict > worst.Verdict {
					worst.Judgement, worst.trace = judgement, trace
				}
				return worst.Verdict <= address.Unproven
			})
			if worst.Verdict != address.Aligned {
				found = append(found, worst)
			}
		})
		return found
	},
}

// diagnostic starts the report of a widening: the claim that it needs alignment, and the calls that lead to it.
func (w *widening) diagnostic(but, advice string) analyzer.Diagnostic {
	d := analyzer.Diagnostic{
		Range: w.at.Range(),
		Message: fmt.Sprintf("'%s' needs an address aligned to %d bytes, but %s; NVIDIA aborts the launch on a misaligned access and "+
			"other devices use the wrong bytes; %s", w.to.Bare(), w.align, but, advice),
	}
	for _, site := range w.trace.Calls {
		d.Related = append(d.Related, analyzer.Related{Range: site.Call.Range(), Message: "the address comes from this call"})
	}
	return d
}

// unalignedAccess says how to reach a value that may not be aligned.
func (w *widening) unalignedAccess() string {
	size, _ := w.to.Size()
	lanes := w.to.Len
	if unitSize, known := w.from.Lane().Size(); w.from.Kind == types.Void || !known || unitSize == 0 {
		lanes = size
	} else if w.to.Kind != types.Vector || !types.Identical(w.to.Elem, w.from.Lane()) {
		lanes = size / unitSize
	}
	if !w.to.IsRecord() && !w.from.IsRecord() && lanes >= 2 && lanes <= 16 {
		return fmt.Sprintf("use 'vload%d' or 'vstore%[1]d', which need only the alignment of one element", lanes)
	}
	return "copy it piece by piece"
}
