package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// The functions here are the special part of a ruleCheck.

// lineWith returns the first line of a failed build's log that has one of some words, or is empty.
func lineWith(a *attempt, parts ...string) string {
	for line := range strings.Lines(a.Log + "\n" + a.Output) {
		if !a.OK() && containsAny(line, parts...) {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// refusalOfKernel returns the evidence of a back end's error, which names a kernel of the finding and no place.
func (j *job) refusalOfKernel(f *report.Finding, b *bench, parts ...string) *evidence {
	line := lineWith(b.ways[0], parts...)
	named := func(s *subject) bool { return slices.Contains(words(line), s.Name) }
	if line != "" && (slices.ContainsFunc(j.subjectsOf(f), named) || slices.Contains(words(line), f.Function)) {
		return shows(proven, "refuses it: %s", line).withLog(b.ways[0].transcript())
	}
	return nil
}

func (j *job) privateEvidence(f *report.Finding, b *bench) (best *evidence) {
	if b.working == nil {
		return j.refusalOfKernel(f, b, "stack frame size", "stack size", "too much local memory", "scratch", "private memory")
	}
	// The finding is about one object over the budget, or else about a sum.
	least := j.settings.Threshold(f.Rule, j.settings.Targets.PrivateBudget()) + 1
	var size int64
	if _, object := j.objectAt(f, f.Span); object != nil {
		size, _ = flow.PrivateSize(object)
	}
	for _, s := range j.subjectsOf(f) {
		info, r := b.kernel(s), j.mainRun(s, b)
		bytes, _ := flow.PrivateBytes(j.unit, s.Decl)
		others := int64(0)
		if size >= least {
			bytes, others, least = size, bytes-size, size
		}
		switch {
		case info == nil:
		case b.sizesPrivate && b.Kind != device.Simulator && least <= info.PrivateMemory && info.PrivateMemory <= others:
			best = heavier(best, shows(doubtful, "the driver gives each work-item of '%s' %d bytes of private memory, which its other arrays may explain", s.Name, info.PrivateMemory))
		case b.sizesPrivate && b.Kind != device.Simulator && info.PrivateMemory >= least:
			e := shows(proven, "the driver gives each work-item of '%s' %d bytes of private memory", s.Name, info.PrivateMemory)
			return e.also(r.String()).also(s.describeTimings(b))
		case r.launched() && !r.ok() && b.Kind == device.CPU && r.Status == device.Crashed:
			e := shows(doubtful, "builds; %s (%s)", r, s.plan).withLog(r.Output).advising(launchAdvice(s))
			if j.ballastCrashes(s, b, bytes) {
				e.weight = proven
				e.also("so does a trivial kernel with as much private memory")
			}
			best = heavier(best, e)
		case b.sizesPrivate && b.Kind != device.Simulator:
			best = heavier(best, shows(tolerated, "the driver gives each work-item of '%s' only %d bytes of private memory", s.Name, info.PrivateMemory))
		case !r.finished():
			best = heavier(best, shows(untried, "builds, and does not say how much private memory it takes; %s", r))
		}
	}
	return best
}

// ballastCrashes reports whether private memory alone, in work-groups of the kernel's size, kills a CPU device.
func (j *job) ballastCrashes(s *subject, b *bench, bytes int64) bool {
	size := []int{product(s.plan.Local)}
	launch := &device.Launch{Kernel: "ballast", Global: size, Local: size, Args: []device.Arg{{Kind: device.GlobalBuffer, Data: make([]byte, 64)}}}
	r := must(b.worker.Run(j.ctx, device.Source{Text: ballastKernel(bytes, s.barriers)}, launch))
	return r.Status == device.Crashed && !r.Unbuilt
}

func (j *job) localEvidence(f *report.Finding, b *bench) *evidence {
	if b.working == nil {
		return j.refusalOfKernel(f, b, "shared data", "shared memory", "local memory", "lds size")
	}
	for _, s := range j.subjectsOf(f) {
		// Some drivers run more than they report.
		if info, r := b.kernel(s), j.mainRun(s, b); info != nil && info.LocalMemory > b.LocalMemory && !r.ok() {
			e := shows(doubtful, "'%s' needs %d bytes of __local memory, and the device reports %d; %s", s.Name, info.LocalMemory, b.LocalMemory, r)
			if r.Run != nil && !r.timedOut() {
				e.weight = proven
			}
			return e
		}
	}
	return shows(tolerated, "builds, and reports %d bytes of __local memory", b.LocalMemory).also(j.runNote(f, b))
}

func (j *job) constantEvidence(f *report.Finding, b *bench) *evidence {
	if line := lineWith(b.ways[0], "constant data", "constant memory", "constant buffer"); b.working == nil && line != "" {
		return shows(proven, "refuses it: %s", line).withLog(b.ways[0].transcript())
	} else if b.working == nil {
		return nil
	}
	for _, s := range j.subjectsOf(f) {
		count := 0
		for _, param := range s.params {
			if param.Type.Kind == types.Pointer && param.Type.Elem.Space == types.Constant {
				count++
			}
		}
		if r := j.mainRun(s, b); count > b.ConstantArgs && r.Run != nil && r.Status == device.Refused {
			return shows(proven, "takes %d __constant arguments, and with %d %s", b.ConstantArgs, count, r)
		}
	}
	return shows(tolerated, "builds, and reports %d bytes of __constant memory for %d arguments", b.ConstantMemory, b.ConstantArgs).also(j.runNote(f, b))
}

func (j *job) workGroupEvidence(f *report.Finding, b *bench) *evidence {
	if line := lineWith(b.ways[0], "work group size", "work-group size", "work_group_size", "reqntid", "maxntid"); b.working == nil && line != "" {
		return shows(proven, "refuses it: %s", line).withLog(b.ways[0].transcript())
	}
	for _, s := range j.subjectsOf(f) {
		info := b.kernel(s)
		if info == nil || s.plan == nil || !s.plan.sizeIsStated() {
			continue
		}
		over := product(s.plan.Local) > b.MaxWorkGroup
		for d, size := range s.plan.Local {
			over = over || size > b.MaxWorkItems[d]
		}
		// Some drivers launch more than they report for a kernel, so there only the refusal counts.
		r := j.mainRun(s, b)
		if over && !r.ok() {
			return shows(proven, "allows work-groups of %d, and at most %s; %s", b.MaxWorkGroup, formatSize(b.MaxWorkItems[:]), r)
		} else if r.Run != nil && r.Status == device.Refused && product(s.plan.Local) > info.MaxWorkGroup {
			return shows(proven, "allows '%s' work-groups of %d; %s", s.Name, info.MaxWorkGroup, r)
		}
		return shows(tolerated, "builds, and allows work-groups of %d", b.MaxWorkGroup).also(j.runNote(f, b))
	}
	return nil
}

// refusedOptions returns those of the user's options with which a device will not build the control kernel.
func (j *job) refusedOptions(b *bench) (refused []string) {
	for _, option := range j.settings.BuildOptions {
		if strings.HasPrefix(option, "-") && !b.ways[0].OK() && !j.buildControl(b, option).OK() {
			refused = append(refused, option)
		}
	}
	return refused
}

func (j *job) buildControl(b *bench, option string) *attempt {
	return j.buildSource(b, j.program, device.Source{Text: controlKernel, Options: option}, option)
}

func (j *job) optionEvidence(f *report.Finding, b *bench) *evidence {
	for _, option := range j.settings.BuildOptions {
		if _, rest, _ := strings.Cut(f.Message, `"`); !strings.HasPrefix(`"`+rest, strconv.Quote(option)) {
			continue
		}
		// An option may need the word after it, so its failing alone counts only if the user's whole build fails too.
		if a := j.buildControl(b, option); !a.OK() && !b.ways[0].OK() {
			return shows(proven, "refuses %s even for a trivial kernel (%s)", option, a.Cause).withLog(a.Log)
		}
		return shows(tolerated, "takes %s", option)
	}
	return nil
}

// nulEvidence passes the file both with its length and as a C string.
func (j *job) nulEvidence(f *report.Finding, b *bench) *evidence {
	if b.working == nil || f.Span.File.Path != j.path {
		return nil
	}
	src := b.working.source
	src.CString = true
	cut := j.buildSource(b, j.program, src, b.working.option)
	if !cut.OK() {
		return shows(proven, "builds with its length, but as a C string it does not: %s", cut.complaint()).withLog(cut.transcript())
	}
	// Some drivers stop at a NUL even when they are given the length.
	whole := b.working
	if fixed := j.fixed(f); fixed != nil {
		whole = j.build(b, fixed, b.working.option)
	}
	for _, a := range []*attempt{b.working, cut} {
		var lost []string
		for _, kernel := range whole.Kernels {
			if a.Kernel(kernel.Name) == nil {
				lost = append(lost, "'"+kernel.Name+"'")
			}
		}
		if how := "as a C string"; len(lost) > 0 {
			if a != cut {
				how = "as a C string, and even with its length,"
			}
			return shows(proven, "builds, but %s it loses %s", how, target.Join(lost, "and")).also(j.fixNote(f, b, b.working))
		}
	}
	return shows(tolerated, "builds with its length and as a C string, and no kernel is lost").also(j.warningAbout(f, b))
}

func (j *job) encodingEvidence(f *report.Finding, b *bench) *evidence {
	a := b.ways[0]
	switch {
	case f.Span.File.Path == j.path && a.OK() && len(a.Kernels) == 0 && f.Span.File.IsWide():
		return shows(proven, "builds it, and finds no kernel in it")
	case !a.OK() && !a.Died() && (f.Span.File.Path == j.path && f.Span.File.IsWide() || lineWith(a, "utf-16", "utf-32", "byte order mark") != ""):
		return shows(proven, "refuses it: %s", a.complaint())
	}
	return nil
}

// inlineEvidence turns the optimiser off, which makes a compiler keep the call.
func (j *job) inlineEvidence(f *report.Finding, b *bench) *evidence {
	if b.working == nil || b.Kind == device.Simulator {
		return nil
	}
	a := j.buildFor(b, trial{program: j.program, option: NoOptimisation})
	if m := j.complaintAbout(f, b, a); m != nil {
		return shows(proven, "builds, but not with %s: %s", NoOptimisation, m.Text).withLog(m.Log).also(j.fixNote(f, b, a))
	}
	return nil
}

// kernelCallEvidence ties a failure to the call if the kernel that is called works on its own.
func (j *job) kernelCallEvidence(f *report.Finding, b *bench) *evidence {
	for _, s := range j.subjectsOf(f) {
		r := j.mainRun(s, b)
		if !r.launched() || r.Status != device.Crashed || r.Cause != "SIGABRT" || b.Kind == device.Simulator {
			continue
		}
		i := slices.IndexFunc(s.Decl.Info().Calls, func(call *ast.Call) bool {
			return f.Span.Contains(j.spanOf(call)) && call.Callee != nil && call.Callee.Kernel
		})
		if i < 0 {
			continue
		}
		callee := j.newSubject(j.unit.Definition(s.Decl.Info().Calls[i].Callee))
		if callee.plan = j.planFor(callee, Usual); j.mainRun(callee, b).ok() {
			return shows(proven, "the driver aborts on launching '%s', though it runs '%s' itself", s.Name, callee.Name).withLog(r.Output)
		}
	}
	return nil
}

// laneEvidence looks for a wrong result where a subscript names a lane that does not exist.
func (j *job) laneEvidence(f *report.Finding, b *bench) *evidence {
	if b.working == nil || b.Kind == device.Simulator || j.controlOf(f) == nil {
		return nil
	}
	if e := j.runEvidence(f, b); e.weight >= doubtful {
		e.summary = "builds and runs, but " + e.summary
		return e
	}
	return nil
}
