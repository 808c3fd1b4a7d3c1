package driver

import (
	"cmp"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// maxExpansions bounds the macro calls that one finding lists.
const maxExpansions = 24

func compareSpans(a, b source.Span) int {
	if a.File != b.File && a.File.Path != b.File.Path {
		return cmp.Compare(a.File.Path, b.File.Path)
	}
	return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
}

func comparePlaces(a, b *Finding) int {
	return cmp.Or(compareSpans(a.Span, b.Span), cmp.Compare(a.Rule.Name, b.Rule.Name))
}

// findings merges the reports of all passes.
func (r *run) findings() []Finding {
	reports := slices.DeleteFunc(r.reports, func(found *report) bool {
		path := found.Span.File.Path
		return found.withdrawn.Load() || !r.linted[path] && r.request.Excluded != nil && r.request.Excluded(path) ||
			slices.ContainsFunc(found.expansions, func(call Note) bool { return r.suppresses(found.Rule, call.Span) })
	})
	slices.SortStableFunc(reports, func(a, b *report) int {
		if byPlace := comparePlaces(&a.Finding, &b.Finding); byPlace != 0 {
			return byPlace
		}
		return cmp.Or(order{explores: a.from.order.explores}.compare(order{explores: b.from.order.explores}),
			cmp.Compare(b.Severity, a.Severity), a.from.order.compare(b.from.order))
	})
	var merged []*report
	for len(reports) > 0 {
		n := 1
		for n < len(reports) && comparePlaces(&reports[0].Finding, &reports[n].Finding) == 0 {
			n++
		}
		merged, reports = append(merged, r.mergePlace(reports[:n])...), reports[n:]
	}
	var findings []Finding
	saidOfOptions := map[string]bool{} // however many files are built with an option, its mistake is one
	for _, found := range r.foldChoices(merged) {
		if !r.suppresses(found.Rule, found.Span) && !saidOfOptions[found.Message] {
			if found.inOptions {
				saidOfOptions[found.Message] = true
			}
			findings = append(findings, found.Finding)
		}
	}
	findings = append(findings, r.unusedSuppressions()...)
	slices.SortStableFunc(findings, func(a, b Finding) int { return comparePlaces(&a, &b) })
	return findings
}

// mergePlace makes one finding of a rule's reports at one place, or several if one pass had several things to say there.
func (r *run) mergePlace(same []*report) []*report {
	best := same[0]
	kept := []*report{best}
	var expansions []Note
	var variants []string
	for _, other := range same {
		if other.from == best.from && len(other.expansions) == 0 && len(kept) < maxExpansions &&
			!slices.ContainsFunc(kept, func(k *report) bool { return k.Message == other.Message }) {
			kept = append(kept, other)
			continue
		}
		if other.from.order.explores == best.from.order.explores {
			expansions, variants = append(expansions, other.expansions...), append(variants, other.Settings.Variant)
		}
		// A fix must be right for every build that has the fault.
		if !slices.EqualFunc(best.Fixes, other.Fixes, sameFix) {
			best.Fixes = nil
		}
	}
	slices.SortStableFunc(expansions, func(a, b Note) int { return compareSpans(a.Span, b.Span) })
	expansions = slices.CompactFunc(expansions, func(a, b Note) bool { return compareSpans(a.Span, b.Span) == 0 })
	best.Related = slices.Concat(best.Related, expansions[:min(len(expansions), maxExpansions)])
	slices.Sort(variants)
	if variants = slices.Compact(variants); len(variants) < len(r.request.Settings(best.Unit)) {
		for _, found := range kept {
			found.Variants = variants
		}
	}
	return kept
}

func sameFix(a, b analyzer.SuggestedFix) bool {
	return slices.EqualFunc(a.Edits, b.Edits, func(x, y analyzer.Edit) bool {
		return x.NewText == y.NewText && compareSpans(x.Span, y.Span) == 0
	})
}

// foldChoices makes one finding of those that stem from one choice in a file.
func (r *run) foldChoices(reports []*report) (folded []*report) {
	type key struct {
		rule       *analyzer.Analyzer
		path, fold string
	}
	heads := map[key]*report{}
	// A finding of the base pass leads, where there is one.
	for _, explores := range []bool{false, true} {
		for _, found := range reports {
			if found.from.order.explores != explores {
				continue
			}
			k := key{found.Rule, found.Span.File.Path, found.fold}
			head := heads[k]
			switch {
			case found.fold == "" || head == nil:
				heads[k], folded = found, append(folded, found)
			case !r.suppresses(found.Rule, found.Span):
				head.absorb(found)
			}
		}
	}
	return folded
}

func (head *report) absorb(other *report) {
	head.Severity = max(head.Severity, other.Severity)
	head.Related = append(head.Related, Note{other.Span, "also here"})
	head.Folded = append(head.Folded, other.Span)
	if len(other.Fixes) == 0 {
		return
	}
	if !head.joined {
		// The rule's fixes are shared with later runs, so join them in a copy.
		own := analyzer.SuggestedFix{Message: other.Fixes[0].Message}
		if len(head.Fixes) > 0 {
			own = head.Fixes[0]
		}
		own.Message += ", and likewise elsewhere in the file"
		own.Edits = slices.Clone(own.Edits)
		head.Fixes, head.joined = []analyzer.SuggestedFix{own}, true
	}
	fix := &head.Fixes[0]
	fix.Edits, fix.Unsafe = append(fix.Edits, other.Fixes[0].Edits...), fix.Unsafe || other.Fixes[0].Unsafe
}
