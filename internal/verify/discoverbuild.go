package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// mostErrors bounds the findings from one build's log.
const mostErrors = 5

// A discovery is a fault that no rule predicted, with the evidence of each bench that showed it.
type discovery struct {
	rule     *analyzer.Analyzer
	span     source.Span
	message  string
	function string
	evidence []*evidence
}

// discoveries merges what several devices show at one place.
type discoveries []*discovery

func (all *discoveries) add(j *job, b *bench, d discovery, e *evidence) {
	i := slices.IndexFunc(*all, func(other *discovery) bool {
		return other.rule == d.rule && other.span.File.Path == d.span.File.Path && other.span.From().Line == d.span.From().Line
	})
	if i < 0 {
		d.evidence = make([]*evidence, len(j.benches))
		i, *all = len(*all), append(*all, &d)
	}
	at := &(*all)[i].evidence[slices.Index(j.benches, b)]
	*at = heavier(*at, e)
}

func (j *job) publish(all discoveries) {
	for _, d := range all {
		suppresses := func(file *preprocess.File) bool { return j.Session.Suppressed(file, d.rule, d.span) }
		if !j.settings.Enabled(d.rule) || slices.ContainsFunc(j.unit.Map.Files(), suppresses) {
			continue
		}
		if !j.quotable() {
			d.message = d.rule.Summary
		}
		f := report.Finding{Finding: driver.Finding{
			Rule: d.rule, Severity: d.rule.Severity, Message: d.message, Span: d.span, Unit: j.path, Settings: j.settings, Function: d.function,
		}}
		if j.conclude(&f, d.evidence); f.Verdict != report.Confirmed {
			f.Severity = analyzer.Warning
		}
		f.Severity = cmp.Or(j.settings.Severities[d.rule.Name], f.Severity)
		if j.settings.Variant != "" {
			f.Variants = []string{j.settings.Variant}
		}
		j.unpredicted = append(j.unpredicted, f)
	}
}

// reportBuilds makes findings of the failed builds that no finding explains.
func (j *job) reportBuilds() {
	var all discoveries
	for _, b := range j.benches {
		// The simulator is no driver that users have, and lacks much. Unmet needs that the file declares are no fault.
		if a := b.ways[0]; a.OK() || b.Kind == device.Simulator && len(j.benches) > 1 {
			continue
		} else if a.Died() {
			j.reportCrash(&all, b, a)
		} else if len(j.lacks(b)) == 0 {
			j.reportRefusal(&all, b, a)
		}
	}
	for _, d := range all {
		for i, b := range j.benches {
			if d.evidence[i] == nil && b.ways[0].OK() {
				d.evidence[i] = shows(tolerated, "builds")
			}
		}
	}
	j.publish(all)
}

func (j *job) reportCrash(all *discoveries, b *bench, a *attempt) {
	e := shows(doubtful, "the build %s", a.Outcome).withLog(a.transcript())
	works := func(src device.Source) (bool, error) {
		build, err := b.worker.Build(j.ctx, src)
		return err == nil && build.OK(), err
	}
	switch again := must(b.worker.Build(j.ctx, a.source)); {
	case !again.Died():
		e.advice = "a second build did not fail so; the first may have been killed from outside"
	case a.Status == device.TimedOut:
		e.advice = "the build may only be slow: raise --timeout, and if it still hangs, run 'cllint reduce' on the file"
		e.also(DescribeWorkarounds(must(TryWorkarounds(j.ctx, b.worker, a.source, works))))
	default:
		e.weight = proven
		e.also(DescribeWorkarounds(must(TryWorkarounds(j.ctx, b.worker, a.source, works))))
	}
	message := fmt.Sprintf("%s's compiler %s; 'cllint reduce FILE' makes a small kernel to report", b.Label, a.Outcome)
	all.add(j, b, discovery{rule: driverCrash, span: j.unit.Main.Line(1), message: message}, e)
}

func (j *job) reportRefusal(all *discoveries, b *bench, a *attempt) {
	errors := a.errors()
	add := func(m Message, w weight, advice string) {
		span := j.unit.Main.Line(1)
		if len(m.Places) > 0 {
			span = m.Places[0].span()
		}
		e := shows(w, "refuses it: %s", m.Text).withLog(cmp.Or(m.Log, a.transcript())).also(b.versions()).advising(advice)
		all.add(j, b, discovery{rule: driverError, span: span, message: fmt.Sprintf("%s refuses this: %s", b.Label, m.Text)}, e)
	}
	first := Message{Text: cmp.Or(strings.TrimSpace(lineWith(a, "error", "invalid")), a.Cause)}
	if len(errors) > 0 {
		first = errors[0]
	}
	explained := func(f *report.Finding) bool {
		return slices.ContainsFunc(f.Evidence, func(e report.Evidence) bool { return e.Device == b.Label && e.Verdict == report.Confirmed })
	}
	if advice := j.unknowns(); advice != "" && b.working == nil {
		if len(j.findings) == 0 {
			add(first, untried, advice)
		}
		return
	} else if len(first.Places) == 0 && slices.ContainsFunc(j.findings, explained) {
		return
	} else if refused := j.refusedOptions(b); len(refused) > 0 && len(first.Places) == 0 {
		add(Message{Text: "the build option " + target.Join(refused, "and")}, proven, "")
		return
	}

	if len(errors) == 0 {
		errors = []Message{first}
	}
	var passed []Place // of the errors so far, whose lines may have more that only follow from them
	for _, m := range errors {
		follows := len(passed) > 0 && (len(m.Places) == 0 || containsAny(m.Text, "undeclared", "expected", "unknown type", "extraneous", "incomplete type") ||
			slices.ContainsFunc(passed, func(p Place) bool { return p.String() == m.Places[0].String() }))
		passed = append(passed, m.Places...)
		if follows || len(*all) >= mostErrors || slices.ContainsFunc(j.findings, func(f *report.Finding) bool { return j.fit(f, b, a, m) > 0 }) {
			continue
		}
		switch missing := j.missingFeature(b, m); {
		case len(m.Places) > 0 && strings.Contains(m.Places[0].File.Line(m.Places[0].Line).Text(), "#") && slices.Contains(words(m.Places[0].File.Line(m.Places[0].Line).Text()), "error"):
			add(m, untried, "the file refuses these options itself; give the macros that the host defines with -D")
			return
		case b.working != nil:
			add(m, doubtful, "it "+b.versions()+"; if the host asks for that, say so with --std")
			return
		case missing != "":
			add(m, doubtful, "the device lacks "+missing+"; if the host checks for what the file needs, name that with --requires")
			return
		}
		add(m, proven, "")
	}
}

// missingFeature names the optional feature that a device lacks and an error is about, or is empty.
func (j *job) missingFeature(b *bench, m Message) string {
	for _, decl := range j.unit.Decls() {
		for _, call := range decl.Info().Calls {
			builtin := call.Builtin()
			if builtin == nil || !slices.ContainsFunc(words(m.Text), func(word string) bool { return demangle(word) == builtin.Name }) {
				continue
			}
			features := builtin.Needs.Features
			if call.Overload != nil && len(features) == 0 {
				features = call.Overload.Needs.Features
			}
			if len(features) > 0 && !slices.ContainsFunc(features, b.Has) {
				return features[0]
			}
		}
	}
	for _, word := range words(m.Text) {
		if target.IsFeature(word) && !b.Has(word) {
			return word
		}
	}
	switch {
	case !b.Images && containsAny(m.Text, "image", "sampler"):
		return "__opencl_c_images"
	case j.settings.Std == target.CL20 && !strings.HasPrefix(b.Version, "OpenCL 2") && !b.Has("__opencl_c_device_enqueue"):
		return "part of OpenCL C 2.0" // a later device takes the option, and need not have what it promises
	}
	return ""
}
