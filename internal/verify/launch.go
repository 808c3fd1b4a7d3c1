package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

const (
	// rehearsalLimit is the longest that each rehearsalItems work-items may take on a CPU if the launch is to go to a GPU,
	// where one work-item on its own is far slower.
	rehearsalLimit = time.Second
	rehearsalItems = 1 << 16
	// simulatorRounds is about how many rounds of a small loop the simulator makes within the default time limit.
	simulatorRounds = 2e6
	// simulatorBytes bounds a launch on the simulator, which keeps dozens of bytes for each byte of a buffer.
	simulatorBytes = 12 << 20
)

// A subject is a kernel that is being verified.
type subject struct {
	*Kernel
	findings []*report.Finding
	given    config.Launch

	// plan is the one that suits it best. If it is nil, unplanned says why.
	plan      *Plan
	unplanned string
	plans     map[Style]*Plan
	// bufferBytes is the size to which its buffers had to grow.
	bufferBytes int64
	hazard      *string
	// remarks holds what went wrong on a device and is too doubtful to be a finding.
	remarks map[*bench]string
	timings map[*bench][]report.Timing
}

// A trial is one way to run a plan.
type trial struct {
	plan    *Plan
	program *Program
	option  string
	// round tells repeated runs apart.
	round int
	// tracking makes the simulator follow uninitialised values.
	tracking bool
}

// A run is a launch, or the reason why there was none.
type run struct {
	*device.Run // nil if nothing was launched
	skipped     string
	// withheld says that it was skipped to protect a GPU.
	withheld bool
}

func (r *run) launched() bool { return r.Run != nil && !r.Unbuilt && r.Status != device.Refused }

func (r *run) ok() bool { return r.Run != nil && r.OK() }

func (r *run) timedOut() bool { return r.launched() && r.Status == device.TimedOut }

// stray returns the index of the first buffer beside which the kernel wrote, or -1.
func (r *run) stray() int {
	if r.Run == nil {
		return -1
	}
	return slices.IndexFunc(r.Buffers, func(b device.Buffer) bool { return b.Strayed })
}

// reports returns what the simulator saw of one kind of fault.
func (r *run) reports(fault device.Fault) (found []device.Report) {
	if r.Run == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Reports), func(report device.Report) bool { return report.Fault != fault })
}

// finished reports whether the kernel ran to its end. The simulator claims success even when it gave up.
func (r *run) finished() bool { return r.ok() && len(r.reports(device.Unsupported)) == 0 }

func (r *run) String() string {
	switch {
	case r.withheld:
		return "not launched, to protect the GPU: " + r.skipped
	case r.Run == nil:
		return "not launched: " + r.skipped
	case r.Unbuilt:
		return "the build " + r.Outcome.String()
	case len(r.reports(device.Unsupported)) > 0:
		return "the simulator cannot run it"
	case r.OK():
		return "ran"
	}
	return "the launch " + r.Outcome.String()
}

// planFor returns a kernel's plan in a style, or nil. One plan serves all devices, so that their outputs compare.
func (j *job) planFor(s *subject, style Style) *Plan {
	if plan, known := s.plans[style]; known {
		return plan
	}
	plan, err := s.Plan(j.planOptions(s, style))
	if err != nil {
		if errors.As(err, new(SettingsError)) && s.unplanned == "" {
			j.failures = append(j.failures, driver.Failure{Path: j.path, Err: err})
		}
		s.unplanned = err.Error()
	} else if usual := s.plans[Usual]; usual != nil && usual.Equal(plan) {
		plan = usual
	}
	s.plans[style] = plan
	return plan
}

func (j *job) planOptions(s *subject, style Style) PlanOptions {
	const largest = 1024
	options := PlanOptions{Style: style, Given: s.given, BufferBytes: s.bufferBytes, MaxWorkGroup: largest, MaxWorkItems: [3]int{largest, largest, largest}}
	for _, b := range j.benches {
		if info := b.kernel(s); info != nil && info.MaxWorkGroup > 0 {
			options.MaxWorkGroup = min(options.MaxWorkGroup, info.MaxWorkGroup)
			for d, limit := range b.MaxWorkItems {
				options.MaxWorkItems[d] = min(options.MaxWorkItems[d], max(limit, 1))
			}
		}
	}
	return options
}

// mainRun returns the run of a kernel's best plan.
func (j *job) mainRun(s *subject, b *bench) *run {
	return j.run(s, b, trial{plan: s.plan, program: j.program})
}

// run launches a kernel, unless that has been done or may not be.
func (j *job) run(s *subject, b *bench, t trial) *run {
	switch {
	case j.BuildOnly:
		return &run{skipped: "--build-only"}
	case s.given.BuildOnly:
		return &run{skipped: "its settings say build-only"}
	case t.plan == nil:
		return &run{skipped: cmp.Or(s.unplanned, "the file does not build")}
	}
	if b.runs[t] == nil {
		b.runs[t] = j.launch(s, b, t)
	}
	return b.runs[t]
}

func (j *job) launch(s *subject, b *bench, t trial) *run {
	built := j.buildFor(b, t)
	info := built.Kernel(s.Name)
	switch {
	case !built.OK():
		return &run{skipped: "the file does not build"}
	case info == nil:
		return &run{skipped: "this device's build does not have the kernel"}
	case info.Error != "" && b.Kind == device.Simulator:
		return &run{skipped: "the simulator cannot run it"}
	case info.Error != "":
		return &run{skipped: info.Error}
	case info.Args != len(t.plan.Args):
		return &run{skipped: "it has other parameters in this device's build"}
	case b.Kind == device.Simulator && (t.plan.bytes() > simulatorBytes || t.plan.options.Style == Timed):
		return &run{skipped: "the launch is too large for the simulator"}
	case b.Kind == device.Simulator && s.fixedRounds()*float64(product(t.plan.Global)) > simulatorRounds && !j.needsSimulator(s):
		return &run{skipped: "it is too much work for the simulator"}
	}
	if b.Kind == device.GPU {
		if why := j.danger(s, info, t); why != "" {
			return &run{skipped: why, withheld: true}
		}
		j.gpus.Lock()
		defer j.gpus.Unlock()
	}
	worker := b.worker
	if t.tracking {
		worker = b.tracker
	}
	r := &run{Run: must(worker.Run(j.ctx, built.source, &t.plan.Launch))}
	if b.Kind == device.GPU && r.timedOut() {
		s.hazard = new("it has already hung on " + b.Label)
	}
	return r
}

// needsSimulator reports whether the simulator could show one of a kernel's findings, or is all there is.
func (j *job) needsSimulator(s *subject) bool {
	return len(j.benches) == 1 || slices.ContainsFunc(s.findings, func(f *report.Finding) bool { return j.checkOf(f).fault != device.Unsupported })
}

// buildFor builds a trial's program under the version that suits the device.
func (j *job) buildFor(b *bench, t trial) *attempt {
	if b.ways == nil {
		j.buildAllWays(b) // the understudy
	}
	if b.working == nil {
		return j.build(b, t.program, t.option)
	}
	return j.build(b, t.program, b.working.option, t.option)
}

// danger says why a trial must not be launched on a GPU, or is empty. Every launch on a GPU passes through here.
func (j *job) danger(s *subject, info *device.Kernel, t trial) string {
	if info.PrivateMemory >= gpuPrivateLimit {
		return privateHazard(info.PrivateMemory)
	} else if hazard := j.hazardOf(s); hazard != "" {
		return hazard
	}
	stages := slices.DeleteFunc(slices.Clone(j.benches), func(b *bench) bool { return b.Kind == device.GPU })
	if j.understudy != nil {
		stages = append(stages, j.understudy)
	}
	ends, rehearsed := s.Ends(t.plan), false // the CPUs come before the simulator, which may only be slow
	for _, b := range stages {
		r := j.run(s, b, trial{plan: t.plan, program: t.program})
		if why := j.warning(s, b, t.plan, r, ends); why != "" {
			return why
		}
		// An optimiser may remove a loop that never ends and does nothing, where the GPU's keeps it.
		if r.ok() && !ends && b.Kind == device.CPU {
			plain := j.run(s, b, trial{plan: t.plan, program: t.program, option: NoOptimisation})
			if plain.timedOut() {
				return "it does not finish on " + b.Label + " without optimisation"
			}
			ends = plain.ok()
		}
		rehearsed = rehearsed || r.finished()
	}
	if !ends && !rehearsed {
		return "nothing shows that its loops end, since no CPU device has run it (PoCL would)"
	}
	return ""
}

// warning says what in a rehearsal bodes ill for a GPU.
func (j *job) warning(s *subject, b *bench, plan *Plan, r *run, ends bool) string {
	wild := func(report device.Report) bool {
		return report.Space != "global" || report.Offset < -guardBytes || report.Offset > max(s.bufferBytes, 4*leastElements)+guardBytes
	}
	// A misaligned access crashes a CPU too, and a GPU stops it cleanly.
	misaligned := slices.ContainsFunc(s.findings, func(f *report.Finding) bool { return j.checkOf(f).fault == device.Misaligned })
	switch {
	case !r.launched():
	case r.timedOut() && (b.Kind == device.CPU || !ends):
		return "it does not finish on " + b.Label
	case b.Kind == device.CPU && r.Elapsed > rehearsalLimit*time.Duration(max(1, product(plan.Global)/rehearsalItems)):
		return fmt.Sprintf("it takes %s on %s", r.Elapsed.Round(time.Second), b.Label)
	case len(r.reports(device.Divergence)) > 0:
		return "the simulator shows that not all its work-items reach a barrier"
	case slices.ContainsFunc(r.reports(device.InvalidAccess), wild):
		return "the simulator shows an access that the guard zones would not contain"
	case r.stray() >= 0:
		return "it writes outside its buffers on " + b.Label
	case b.Kind == device.CPU && r.Status == device.Crashed && r.Cause != "SIGABRT" && !misaligned:
		return "it crashes on " + b.Label
	}
	return ""
}

// hazardOf is Hazard for a kernel in every pass over its file.
func (j *job) hazardOf(s *subject) string {
	if s.hazard != nil {
		return *s.hazard
	}
	if j.units == nil {
		j.units = must(j.passes(j.ctx, j.path, j.settings))
	}
	s.hazard = new(s.Hazard())
	for _, u := range j.units {
		i := slices.IndexFunc(u.Kernels(), func(d *unit.Decl) bool { return d.Function.Name == s.Decl.Function.Name })
		if *s.hazard == "" && i >= 0 {
			*s.hazard = NewKernel(u, u.Kernels()[i], j.settings).Hazard()
		}
	}
	return *s.hazard
}

// exercise finds the plan that suits a kernel, and runs it on every device.
func (j *job) exercise(s *subject) {
	if !slices.ContainsFunc(j.benches, func(b *bench) bool { return b.kernel(s) != nil }) {
		return
	}
	s.plan = j.settle(s, Usual)
	if s.plan != nil && j.misfits(s, s.plan) {
		if modest := j.settle(s, Modest); !j.misfits(s, modest) {
			s.plan = modest
		}
	}
	for _, b := range j.benches {
		j.mainRun(s, b)
	}
	j.time(s)
}

// settle returns the plan in a style, with buffers that have grown for as long as the kernel overran them.
func (j *job) settle(s *subject, style Style) *Plan {
	const growth = 16
	first, firstBytes := j.planFor(s, style), s.bufferBytes
	for {
		plan := j.planFor(s, style)
		b, r := j.scout(s, plan)
		if b == nil {
			return plan
		} else if r.Status == device.Crashed && plan != first { // the buffers were not the cause
			s.plans[style], s.bufferBytes = first, firstBytes
			return first
		}
		var need int64
		for _, report := range r.reports(device.InvalidAccess) {
			need = max(need, 2*report.Offset)
		}
		if i := r.stray(); i >= 0 && r.Buffers[i].StrayOffset > 0 {
			need = growth * int64(r.Buffers[i].StrayOffset)
		} else if b.Kind == device.CPU && r.Status == device.Crashed && s.bufferBytes == 0 {
			need = mostBytes
		}
		if need > 2*mostBytes && b.Kind == device.Simulator || min(need, mostBytes) <= s.bufferBytes || plan.Complete {
			return plan
		}
		s.bufferBytes = min(max(need, 4*s.bufferBytes), mostBytes)
		delete(s.plans, style)
	}
}

// scout runs a plan on the device that shows most of whether it suits the kernel: the simulator, or else a CPU.
func (j *job) scout(s *subject, plan *Plan) (*bench, *run) {
	candidates := slices.Clone(j.benches)
	slices.Reverse(candidates)
	for _, b := range append(candidates, j.understudy) {
		if b == nil || b.Kind == device.GPU {
			continue
		}
		if r := j.run(s, b, trial{plan: plan, program: j.program}); r.finished() || r.launched() && b.Kind == device.CPU {
			return b, r
		}
	}
	return nil, nil
}

// misfits reports whether a kernel leaves its memory under a plan.
func (j *job) misfits(s *subject, plan *Plan) bool {
	b, r := j.scout(s, plan)
	return b != nil && (r.Status == device.Crashed || r.stray() >= 0 || len(r.reports(device.InvalidAccess)) > 0)
}
