package driver

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// A report is a finding of one pass, before those of all passes are merged.
type report struct {
	Finding
	from *passOrigin
	fold string
	// expansions holds the macro calls that led to a finding in a macro's body, and site the outermost place.
	expansions []Note
	site       source.Span
	withdrawn  atomic.Bool
	inOptions  bool // it is a mistake in the build options, which stands at the start of a file built with them
	joined     bool // Fixes holds those of folded findings too
}

// place puts a diagnostic where the user would edit. The declaration that it was found in may be nil.
func (p *pass) place(d diagnostic, m *preprocess.Map, in *unit.Decl) *report {
	r := &report{from: p.passOrigin, fold: d.Fold, Finding: Finding{
		Rule: d.rule, Message: d.Message, Span: d.Span, Fixes: d.Fixes, Function: d.Kernel,
		Severity:  cmp.Or(p.build.settings.Severities[d.rule.Name], d.Severity, d.rule.Severity, analyzer.Warning),
		Condition: p.build.condition, Unit: p.task.path, Settings: p.build.settings,
	}}
	if r.Span.File == nil {
		r.locate(d, m)
		// Each pass finds most faults again, and only the first report's label is shown.
		key := labelKey{d.rule, r.Span, r.Severity, p.build.explores}
		if label, known := p.labelled[key]; r.Condition != "" && !known {
			r.label(d, m)
			p.labelled[key] = r.Condition
		} else if r.Condition != "" {
			r.Condition = label
		}
		if in == nil && r.Function == "" {
			in = enclosing(p.unit, r.site)
		}
	}
	if r.Span.File.Virtual { // a mistake in a -D option
		r.Span, r.Message, r.inOptions = source.Span{File: p.unit.Main.File}, "in the build options: "+r.Message, true
	}
	if r.Function == "" && in != nil && in.Function != nil {
		r.Function = in.Function.Name.String()
	}
	for _, related := range d.Related {
		if related.Span.File == nil && related.Range.First.IsValid() {
			related.Span = m.Span(related.Range)
		}
		if related.Span.File != nil && !related.Span.File.Virtual {
			r.Related = append(r.Related, Note{related.Span, related.Message})
		}
	}
	return r
}

func (r *report) locate(d diagnostic, m *preprocess.Map) {
	extent := d.Range
	if d.At.IsValid() {
		extent = m.Narrow(extent, d.At)
	}
	r.Span, r.site = m.Span(extent), m.Span(m.UseSite(extent))
	inside := r.Span
	for _, pos := range []token.Pos{extent.First, extent.Last} {
		for _, expansion := range m.Expansions(pos) {
			if macro := expansion.Macro; len(macro.Body) > 0 && m.BodySpan(macro).Contains(inside) {
				inside = m.Span(expansion.Call)
				r.expansions = append(r.expansions, Note{inside, fmt.Sprintf("macro '%s' is expanded here", macro.Name)})
			}
		}
	}
}

type labelKey struct {
	rule     *analyzer.Analyzer
	span     source.Span
	severity analyzer.Severity
	explores bool
}

// label narrows the condition to the macros that decide the branches in which the fault lies. A pass chooses many
// others at once, and only if none of these is among them can the others be to blame.
func (r *report) label(d diagnostic, m *preprocess.Map) {
	if d.rule.FrontEnd && r.from.order.explores {
		return
	}
	branches := slices.Concat(m.Branches(d.Range.First), m.Branches(d.Range.Last), m.Branches(d.At))
	for _, related := range d.Related[:min(len(d.Related), maxExpansions)] {
		branches = append(branches, m.Branches(related.Range.First)...)
	}
	if deciding := m.Model().Deciding(r.from.choices, branches); len(deciding) > 0 || !r.from.order.explores {
		_, r.Condition, _ = applyChoices(r.Settings, deciding)
	}
}

// enclosing returns the function around a place in a file, or nil.
func enclosing(u *unit.Unit, site source.Span) *unit.Decl {
	for _, part := range slices.Backward(u.Parts) {
		if !slices.ContainsFunc(part.Files, func(f *preprocess.File) bool { return f.File == site.File }) {
			continue
		}
		// Declarations of other files may lie among those of the site's, so step back to the nearest that is its own.
		own := func(i int) int {
			for i >= 0 && part.Decls[i].File.File != site.File {
				i--
			}
			return i
		}
		after := sort.Search(len(part.Decls), func(i int) bool {
			i = own(i)
			return i >= 0 && int(part.Map.UseSite(part.Decls[i].Range()).First.Offset) > site.Start
		})
		if i := own(after - 1); i >= 0 && part.Map.Span(part.Map.UseSite(part.Decls[i].Range())).Contains(site) {
			return part.Decls[i]
		}
	}
	return nil
}
