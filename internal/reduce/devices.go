package reduce

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/verify"
)

// refereeLimit is how long the simulator may take over the user's kernel before it is done without.
const refereeLimit = 5 * time.Second

// Devices is an oracle that builds and launches programs as verify does.
type Devices struct {
	Host *device.Host
	// Candidates are searched, in order, for one on which the file fails.
	Candidates []*device.Device
	// Simulator, if not nil, vouches that a candidate has no fault that the user's kernel lacks.
	Simulator *device.Device
	// Kernel, if not empty, is the only kernel to launch.
	Kernel    string
	BuildOnly bool
	// Launch returns what the user's settings say about launching a kernel.
	Launch func(kernel string) config.Launch
	// Searching is told what Find is trying.
	Searching func(what string)

	// Device is the one on which Find saw the failure.
	Device *device.Device
	// Unlaunched says which kernels Find could not launch, and why.
	Unlaunched []string
	// OwnFaults holds what the simulator says of the user's own kernel.
	OwnFaults []device.Report

	refereed   sync.Once
	hasReferee bool          // the simulator got through the first program
	gpu        sync.Mutex    // a GPU may drive a display, so it gets one launch at a time
	patience   time.Duration // for a launch that does not hang, or 0
	mu         sync.Mutex
	idle       []*device.Worker
}

// Describe names the devices that were chosen.
func (d *Devices) Describe() string {
	var labels []string
	for _, candidate := range d.Candidates {
		labels = append(labels, candidate.Label())
	}
	return target.Join(labels, "or")
}

// Close ends the children.
func (d *Devices) Close() {
	for _, worker := range d.idle {
		worker.Close()
	}
	d.idle = nil
}

// borrow returns a worker that nobody else is using, and the way to give it back.
func (d *Devices) borrow(on *device.Device) (worker *device.Worker, done func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i := slices.IndexFunc(d.idle, func(w *device.Worker) bool { return w.Device == on }); i >= 0 {
		worker = d.idle[i]
		d.idle = slices.Delete(d.idle, i, i+1)
	} else {
		worker = d.Host.Open(on)
	}
	return worker, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.idle = append(d.idle, worker)
	}
}

// A trial is one program on its way to a device.
type trial struct {
	*Devices
	program  *Program
	prepared *verify.Program
	source   device.Source
	worker   *device.Worker
}

func (d *Devices) newTrial(p *Program) (t *trial, done func(), err error) {
	t = &trial{Devices: d, program: p}
	if p.Unit() == nil {
		return nil, nil, errors.New("the kernel is past the front end's limits")
	}
	if t.prepared, err = verify.NewProgram(p.Unit(), p.Settings(), d.Host.TempDir()); err != nil {
		return nil, nil, err
	}
	t.source = t.prepared.Source()
	t.worker, done = d.borrow(d.Device)
	return t, done, nil
}

// Find implements Oracle.
func (d *Devices) Find(ctx context.Context, p *Program, findings []driver.Finding) (*Failure, error) {
	kernels := suspectsFirst(p.Unit(), findings)
	if d.Kernel != "" {
		if kernels = slices.DeleteFunc(kernels, func(k *unit.Decl) bool { return k.Function.Name.String() != d.Kernel }); len(kernels) == 0 {
			return nil, fmt.Errorf("the file has no kernel '%s'", d.Kernel)
		}
	}
	stages := []Stage{InBuild, InLaunch, InResults}
	if d.BuildOnly {
		stages = stages[:1]
	}
	for _, stage := range stages {
		for _, d.Device = range d.Candidates {
			if failure, err := d.findAt(ctx, p, stage, kernels); failure != nil || err != nil {
				return failure, err
			}
		}
	}
	return nil, nil
}

func (d *Devices) findAt(ctx context.Context, p *Program, stage Stage, kernels []*unit.Decl) (*Failure, error) {
	t, done, err := d.newTrial(p)
	if err != nil {
		return nil, err
	}
	defer done()
	if stage == InBuild {
		d.Searching("building on " + d.Device.Label())
		return t.build(ctx)
	}
	for _, kernel := range kernels {
		d.Searching(fmt.Sprintf("launching '%s' on %s", kernel.Function.Name, d.Device.Label()))
		plan, err := t.plan(ctx, kernel)
		if _, isUsers := errors.AsType[verify.SettingsError](err); isUsers {
			return nil, err
		} else if err != nil {
			if stage == InLaunch {
				d.Unlaunched = append(d.Unlaunched, fmt.Sprintf("'%s' was not launched on %s: %v", kernel.Function.Name, d.Device.Label(), err))
			}
			continue
		}
		started := time.Now()
		failure, err := t.launch(ctx, plan, stage)
		if err != nil {
			return nil, err
		} else if failure == nil {
			continue
		}
		if !failure.hung {
			d.patience = max(10*time.Second, 10*time.Since(started))
		}
		return failure, nil
	}
	return nil, nil
}

// suspectsFirst returns the kernels, with those ahead that reach a finding about what happens at run time.
func suspectsFirst(u *unit.Unit, findings []driver.Finding) []*unit.Decl {
	weights := map[string]int{}
	for _, finding := range findings {
		if finding.Rule.Name == privateRule {
			weights[finding.Function] = 2
		} else if finding.Rule.Group == analyzer.Flow {
			weights[finding.Function] = max(weights[finding.Function], 1)
		}
	}
	kernels, weight := slices.Clone(u.Kernels()), map[*unit.Decl]int{}
	for _, kernel := range kernels {
		for _, function := range u.Reachable(kernel) {
			weight[kernel] = max(weight[kernel], weights[function.Function.Name.String()])
		}
	}
	slices.SortStableFunc(kernels, func(a, b *unit.Decl) int { return weight[b] - weight[a] })
	return kernels
}

// Try implements Oracle.
func (d *Devices) Try(ctx context.Context, p *Program, like *Failure) (*Failure, error) {
	if p.Unit() == nil {
		return nil, nil
	}
	t, done, err := d.newTrial(p)
	if err != nil {
		return nil, err
	}
	defer done()
	if like.Stage == InBuild {
		return t.build(ctx)
	}
	plan := t.planLike(ctx, like)
	if plan == nil {
		return nil, ctx.Err()
	}
	limited, cancel := context.WithTimeout(ctx, cmp.Or(d.patience, 24*time.Hour))
	defer cancel()
	failure, err := t.launch(limited, plan, like.Stage)
	if limited.Err() != nil || like.same(failure) && !t.vouched(ctx, plan) {
		return nil, ctx.Err()
	}
	return failure, err
}

// Workarounds implements Oracle.
func (d *Devices) Workarounds(ctx context.Context, p *Program, like *Failure) ([]verify.Workaround, error) {
	t, done, err := d.newTrial(p)
	if err != nil {
		return nil, err
	}
	defer done()
	return verify.TryWorkarounds(ctx, t.worker, t.source, func(source device.Source) (bool, error) {
		t.source = source
		failure, err := t.build(ctx)
		if failure == nil && err == nil && like.Stage != InBuild {
			plan := t.planLike(ctx, like)
			if plan == nil {
				return false, ctx.Err()
			}
			// Whether a stray access faults depends on what else the process has mapped, so one clean run proves little.
			for try := 0; try < confirmations && failure == nil && err == nil; try++ {
				if try > 0 {
					t.worker.Close()
				}
				failure, err = t.launch(ctx, plan, like.Stage)
			}
		}
		return failure == nil, err
	})
}

func (t *trial) build(ctx context.Context) (*Failure, error) {
	build, err := t.worker.Build(ctx, t.source)
	if err != nil || build.OK() {
		return nil, err
	}
	failure := &Failure{Stage: InBuild, Outcome: build.String(), Log: strings.TrimSpace(build.Log + "\n" + build.Output)}
	messages := t.prepared.Messages(failure.Log)
	if i := slices.IndexFunc(messages, func(m verify.Message) bool { return m.Error }); i >= 0 && !build.Died() {
		failure.Message = messages[i].Text
		if places := messages[i].Places; len(places) > 0 {
			failure.Line = places[0].Line
		}
	} else {
		failure.Message = lastWords(failure.Log)
	}
	return failure.identify(t.program), nil
}

// lastWords returns the line in which a driver says why it gives up, which tells one crash from another.
func lastWords(output string) string {
	for line := range strings.Lines(output) {
		for _, mark := range []string{"Assertion", "LLVM ERROR", "UNREACHABLE", "fatal", "Internal", "internal", "what():", "Cannot "} {
			if at := strings.Index(line, mark); at >= 0 {
				return strings.TrimSpace(line[at:])
			}
		}
	}
	return ""
}

func (t *trial) planLike(ctx context.Context, like *Failure) *verify.Plan {
	for _, kernel := range t.program.Unit().Kernels() {
		if t.program.OriginalName(kernel.Function.Name.String()) == like.userKernel {
			plan, _ := t.plan(ctx, kernel) // a candidate that cannot be launched does not fail
			return plan
		}
	}
	return nil
}

// plan makes a kernel's launch, with what the user's settings give under the names that the program has now.
func (t *trial) plan(ctx context.Context, kernel *unit.Decl) (*verify.Plan, error) {
	p, name := t.program, kernel.Function.Name.String()
	given := t.Launch(p.OriginalName(name))
	if p.original != nil {
		args := given.Args
		given.Args = map[string]any{}
		for _, param := range kernel.Function.Declarator.Params() {
			if now := param.Declarator.Name.String(); args[p.OriginalName(now)] != nil {
				given.Args[now] = args[p.OriginalName(now)]
			}
		}
	}
	studied := verify.NewKernel(p.Unit(), kernel, p.Settings())
	plan, err := studied.Plan(verify.PlanOptions{Given: given, MaxWorkGroup: t.Device.MaxWorkGroup, MaxWorkItems: t.Device.MaxWorkItems})
	if err == nil && t.Device.Kind == device.GPU {
		if danger := t.danger(ctx, studied, plan); danger != "" {
			return nil, errors.New("it could endanger the GPU, since " + danger)
		}
	}
	return plan, err
}

// danger says why a launch must not go to a GPU, or is empty. Every plan for a GPU passes through here.
func (t *trial) danger(ctx context.Context, kernel *verify.Kernel, plan *verify.Plan) string {
	if hazard := kernel.Hazard(); hazard != "" {
		return hazard
	}
	reports, finished := t.simulate(ctx, plan, refereeLimit)
	for _, report := range reports {
		if report.Fault == device.Divergence || report.Fault == device.InvalidAccess {
			return "the simulator says: " + report.Summary
		}
	}
	if !finished && !kernel.Ends(plan) {
		return "nothing shows that its loops end (Oclgrind could)"
	}
	return ""
}

func (t *trial) launch(ctx context.Context, plan *verify.Plan, stage Stage) (*Failure, error) {
	if t.Device.Kind == device.GPU {
		t.gpu.Lock()
		defer t.gpu.Unlock()
	}
	run, err := t.worker.Run(ctx, t.source, &plan.Launch)
	if err != nil || run.Unbuilt {
		return nil, err
	}
	failure := &Failure{Stage: stage, Kernel: plan.Kernel, Launch: plan.String(), Log: strings.TrimSpace(run.Output)}
	if stage == InLaunch {
		// Other refusals are about the launch that was invented.
		if run.OK() || run.Status == device.Refused && !strings.Contains(strings.ToLower(run.Cause), "resources") {
			return nil, nil
		}
		failure.Outcome, failure.Message, failure.hung = run.String(), lastWords(run.Output), run.Status == device.TimedOut
		return failure.identify(t.program), nil
	}
	if !run.OK() {
		return nil, nil
	}
	plain, err := t.worker.Run(ctx, verify.WithOption(t.source, verify.NoOptimisation), &plan.Launch)
	if err != nil || !plain.OK() {
		return nil, err
	}
	difference := plan.Compare(run, plain)
	if difference == nil {
		return nil, nil
	}
	failure.Detail = difference.String()
	return failure.identify(t.program), nil
}

// vouched reports whether the simulator sees only the kinds of fault that it saw in the first program that it was shown.
// A crash that a reduction has turned into a stray write of its own making looks the same from outside.
func (t *trial) vouched(ctx context.Context, plan *verify.Plan) bool {
	first := false
	t.refereed.Do(func() {
		first = true
		t.OwnFaults, t.hasReferee = t.simulate(ctx, plan, refereeLimit)
	})
	if first || !t.hasReferee {
		return true
	}
	reports, finished := t.simulate(ctx, plan, 2*refereeLimit)
	return finished && !slices.ContainsFunc(reports, func(r device.Report) bool {
		return !slices.ContainsFunc(t.OwnFaults, func(own device.Report) bool { return own.Fault == r.Fault && own.Space == r.Space })
	})
}

// simulate runs a launch without optimisation, which could remove its faults or an endless loop.
func (t *trial) simulate(ctx context.Context, plan *verify.Plan, limit time.Duration) (reports []device.Report, finished bool) {
	if t.Simulator == nil || t.Simulator == t.Device {
		return nil, false
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	worker, done := t.borrow(t.Simulator)
	defer done()
	run, err := worker.Run(limited, verify.ForSimulator(t.source), &plan.Launch)
	if err != nil || slices.ContainsFunc(run.Reports, func(r device.Report) bool { return r.Fault == device.Unsupported }) {
		return nil, false
	}
	return run.Reports, run.OK()
}
