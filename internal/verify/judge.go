package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/fix"
	"github.com/cllint/cllint/internal/report"
)

// A weight says how one device's evidence bears on a finding. The heaviest decides the verdict.
type weight uint8

const (
	untried   weight = iota // the device could not try it
	tolerated               // the device tried it, and nothing went wrong
	doubtful                // something went wrong that may have another cause
	proven
)

func (w weight) verdict() report.Verdict {
	return []report.Verdict{report.Inconclusive, report.NotReproduced, report.Inconclusive, report.Confirmed}[w]
}

// evidence is what one device showed about one finding.
type evidence struct {
	weight       weight
	summary, log string
	// advice says what to supply for a firmer verdict.
	advice string
}

func shows(w weight, format string, args ...any) *evidence {
	return &evidence{weight: w, summary: fmt.Sprintf(format, args...)}
}

func (e *evidence) withLog(log string) *evidence {
	e.log = log
	return e
}

func (e *evidence) advising(advice string) *evidence {
	e.advice = advice
	return e
}

// also adds a clause to the summary, unless it is empty.
func (e *evidence) also(clause string) *evidence {
	if clause != "" {
		e.summary += "; " + clause
	}
	return e
}

// heavier returns the evidence that weighs more, or a if they are equal. Either may be nil.
func heavier(a, b *evidence) *evidence {
	if a == nil || b != nil && b.weight > a.weight {
		return b
	}
	return a
}

// judge gives a finding its verdict.
func (j *job) judge(f *report.Finding) {
	all := make([]*evidence, len(j.benches))
	for i, b := range j.benches {
		all[i] = j.evidenceOf(f, b)
	}
	j.conclude(f, all)
}

// conclude sets a finding's verdict from the evidence of each bench, which is nil where there is none.
func (j *job) conclude(f *report.Finding, all []*evidence) {
	const mostLog = 4 << 10
	var deciding *evidence
	var labels []string
	for _, e := range all {
		deciding = heavier(deciding, e)
	}
	for i, e := range all {
		if e == nil {
			continue
		}
		if !j.quotable() {
			*e = evidence{weight: e.weight, summary: "the file includes one outside the project, so what the device said is not shown unless -I names its folder"}
		}
		if e.weight == deciding.weight {
			labels = append(labels, j.benches[i].Label)
		}
		log := strings.TrimSpace(strings.ToValidUTF8(e.log[:min(len(e.log), mostLog)], ""))
		f.Evidence = append(f.Evidence, report.Evidence{Device: j.benches[i].Label, Verdict: e.weight.verdict(), Summary: e.summary, Log: log})
	}
	switch f.Verdict = deciding.weight.verdict(); deciding.weight {
	case proven:
		f.Reason = "shown on " + target.Join(labels, "and")
	case tolerated:
		f.Reason = "tolerated by " + target.Join(labels, "and") + ", which says nothing of other devices"
		if j.checkOf(f).fault != device.Unsupported && j.simulator() == nil {
			f.Reason += "; the Oclgrind simulator can show this fault where they hide it"
		}
	default:
		f.Reason = cmp.Or(deciding.advice, deciding.summary)
	}
}

// evidenceOf returns what one device shows of a finding.
func (j *job) evidenceOf(f *report.Finding, b *bench) *evidence {
	c := j.checkOf(f)
	if b.working == nil {
		if advice := j.unknowns(); advice != "" {
			return shows(untried, "does not build as it stands: %s", b.ways[0].complaint()).advising(advice)
		}
	}
	for _, a := range b.ways {
		if m := j.complaintAbout(f, b, a); m != nil {
			how := "refuses it"
			if a.option != "" {
				how = "refuses it with " + a.option
			}
			return shows(proven, "%s: %s", how, m.Text).withLog(m.Log).also(b.versions()).also(j.fixNote(f, b, a))
		}
	}
	if c.special != nil {
		if e := c.special(j, f, b); e != nil {
			return e
		}
	}
	if b.working == nil {
		e := shows(untried, "does not build, for another reason: %s", b.ways[0].complaint()).withLog(b.ways[0].transcript())
		if missing := j.lacks(b); len(missing) > 0 {
			return shows(untried, "lacks %s, which the file needs", target.Join(missing, "and"))
		}
		return e.advising(cmp.Or(j.unknowns(), "the file does not build; mend its other errors first"))
	}
	if c.atRunTime {
		return j.runEvidence(f, b).also(j.warningAbout(f, b))
	}
	e := shows(tolerated, "%s", cmp.Or(j.onlyWith(b), "builds"))
	return e.also(j.warningAbout(f, b)).also(j.runNote(f, b)).also(j.fixNote(f, b, b.working))
}

// onlyWith names the versions that a file needs on a device, if it needs any.
func (j *job) onlyWith(b *bench) string {
	if b.ways[0].OK() {
		return ""
	}
	return b.versions()
}

// complaintAbout returns the error of a build that is about this very finding, or nil.
func (j *job) complaintAbout(f *report.Finding, b *bench, a *attempt) *Message {
	for _, m := range a.errors() {
		if fit := j.fit(f, b, a, m); fit > 0 && !slices.ContainsFunc(j.findings, func(rival *report.Finding) bool { return j.fit(rival, b, a, m) > fit }) {
			return &m
		}
	}
	return nil
}

// fit says how well a driver's message matches a finding, from 0 for not at all. Being on its line is never enough.
func (j *job) fit(f *report.Finding, b *bench, a *attempt, m Message) (fit int) {
	c := j.checkOf(f)
	onTopic := c.topics != "" && containsAny(m.Text, strings.Split(c.topics, "|")...)
	if len(m.Places) == 0 {
		if onTopic && c.linked && namesSubject(f, m.Text) {
			return 1
		}
		return 0
	}
	onLine, within := false, false
	for _, place := range m.Places {
		// A missing token is reported after the one before it, or at the one after.
		next := Place{File: place.File, Line: place.Line + 1}
		onLine = onLine || place.touches(f) || f.Rule.Name == "syntax" && next.onLines(f.Span)
		within = within || slices.ContainsFunc(spansOf(f), place.within)
	}
	_, known := j.checks[f.Rule.Name]
	switch {
	case !onLine:
		return 0
	case onTopic && within:
		return 5
	case !known && within && a.option == "":
		return 4
	case onTopic && (!c.linked || namesSubject(f, m.Text)) && !containsAny(m.Text, "undeclared identifier"):
		return 3
	case !known && a.option == "" && f.Severity == analyzer.Error:
		return 2
	case m.Error && !a.OK() && j.fixRemoves(f, b, a, m):
		return 1 // a driver with words of its own
	}
	return 0
}

// namesSubject reports whether text holds a name that the finding is about.
func namesSubject(f *report.Finding, text string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool {
		name := demangle(word)
		return strings.Contains(f.Message, "'"+name+"'") && (name == f.Function || slices.Contains(words(f.Span.Text()), name))
	})
}

// demangle returns the name within the symbol of an overloaded function.
func demangle(symbol string) string {
	var length int
	var rest string
	if _, err := fmt.Sscanf(symbol, "_Z%d%s", &length, &rest); err != nil || length > len(rest) {
		return symbol
	}
	return strings.TrimPrefix(rest[:length], "_cl_")
}

// fixed returns the program with the fixes of all findings of the same rule, or nil if f has none.
// One program for each finding would cost too many builds.
func (j *job) fixed(f *report.Finding) *Program {
	if fixOf(j, f) == nil {
		return nil
	}
	var edits []analyzer.Edit
	for _, other := range j.findings {
		if other.Rule == f.Rule {
			edits = append(edits, fixOf(j, other)...)
		}
	}
	return cmp.Or(j.withEdits(edits), j.withEdits(fixOf(j, f)))
}

// fixRemoves reports whether the build no longer fails on the line of an error once the finding is fixed.
func (j *job) fixRemoves(f *report.Finding, b *bench, a *attempt, m Message) bool {
	program := j.fixed(f)
	if program == nil || len(m.Places) == 0 {
		return false
	}
	after := j.build(b, program, a.option)
	return !after.Died() && !slices.ContainsFunc(after.errors(), func(left Message) bool {
		return left.Text == m.Text && len(left.Places) > 0 && left.Places[0].String() == m.Places[0].String() || containsAny(left.Text, "too many errors")
	}) && len(after.errors()) < len(a.errors())
}

// warningAbout quotes the driver's warning about a finding, if it gave one. A warning is an opinion, and proves nothing.
func (j *job) warningAbout(f *report.Finding, b *bench) string {
	for _, m := range b.working.messages {
		if j.fit(f, b, b.working, m) > 0 {
			return "the driver warns: " + m.Text
		}
	}
	return ""
}

// runNote says how the kernels of a finding ran, where that is not what the finding is about.
func (j *job) runNote(f *report.Finding, b *bench) string {
	subjects := j.subjectsOf(f)
	if len(subjects) == 0 || j.BuildOnly {
		return ""
	}
	for _, s := range subjects {
		if r := j.mainRun(s, b); !r.finished() {
			return fmt.Sprintf("'%s': %s", s.Name, r)
		}
	}
	if timings := subjects[0].describeTimings(b); timings != "" && j.checkOf(f).timed {
		return "runs; " + timings
	}
	return "runs"
}

// fixNote says whether the fixed kernel builds in the same way as a, and gives the same output.
func (j *job) fixNote(f *report.Finding, b *bench, a *attempt) string {
	program := j.fixed(f)
	if program == nil || b.Kind == device.Simulator && len(j.benches) > 1 {
		return ""
	}
	name := "the fix"
	if fix.Preferred(&f.Finding, false) == nil {
		name = "the unsafe fix"
	}
	if after := j.build(b, program, a.option); !after.OK() {
		return fmt.Sprintf("with %s it does not build: %s", name, after.complaint())
	}
	compared := false
	for _, s := range j.subjectsOf(f) {
		before := j.mainRun(s, b)
		if !before.ok() || s.unordered {
			continue
		}
		after := j.run(s, b, trial{plan: s.plan, program: program})
		if after.launched() && !after.ok() {
			return fmt.Sprintf("with %s %s", name, after)
		} else if !after.ok() {
			continue
		}
		if difference := change(s, s.plan, before, after); difference != "" {
			return fmt.Sprintf("%s builds, and changes the output: %s", name, difference)
		}
		compared = true
	}
	if compared {
		return name + " builds and gives the same output"
	}
	return name + " builds"
}
