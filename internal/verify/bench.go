package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/device"
)

// A bench is one device at work on one job. It remembers each build and run, so that asking again costs nothing.
type bench struct {
	*Device
	worker *device.Worker
	// tracker is a simulator that also follows uninitialised values.
	tracker *device.Worker

	builds map[device.Source]*attempt
	runs   map[trial]*run
	// ways holds the build with the user's options, and then one for each version of the language.
	ways []*attempt
	// working is the first of ways that succeeded, or nil.
	working *attempt
}

// An attempt is one build.
type attempt struct {
	*device.Build
	program *Program
	source  device.Source
	// option is what cllint added to the user's options, if anything.
	option   string
	messages []Message
}

func (j *job) newBench(d *Device) *bench {
	return &bench{
		Device: d, worker: j.Host.Open(d.Device), tracker: j.Host.OpenTracking(d.Device),
		builds: map[device.Source]*attempt{}, runs: map[trial]*run{},
	}
}

func (b *bench) close() {
	b.worker.Close()
	b.tracker.Close()
}

// kernel returns what the driver says of a kernel in the build that works, or nil.
func (b *bench) kernel(s *subject) *device.Kernel {
	if b.working == nil {
		return nil
	}
	return b.working.Kernel(s.Name)
}

// build builds a program with further options.
func (j *job) build(b *bench, program *Program, options ...string) *attempt {
	src := program.Source()
	for _, option := range options {
		src = WithOption(src, option)
	}
	if b.Kind == device.Simulator {
		src = ForSimulator(src)
	}
	return j.buildSource(b, program, src, strings.TrimSpace(strings.Join(options, " ")))
}

// ForSimulator returns src as the simulator is best given it: unoptimised, so that every access keeps its line, and
// with a definition for each function that is merely inline.
func ForSimulator(src device.Source) device.Source {
	return WithOption(WithOption(src, NoOptimisation), "-fgnu89-inline")
}

func (j *job) buildSource(b *bench, program *Program, src device.Source, option string) *attempt {
	if b.builds[src] == nil {
		build := must(b.worker.Build(j.ctx, src))
		b.builds[src] = &attempt{build, program, src, option, program.Messages(build.Log)}
	}
	return b.builds[src]
}

// buildAllWays builds with the user's options and, if they name no version, under each that the device has.
func (j *job) buildAllWays(b *bench) {
	b.ways = []*attempt{j.build(b, j.program)}
	if base := b.ways[0]; j.settings.Std == target.AnyVersion && (base.OK() || !base.Died() && j.unknowns() == "") {
		for _, version := range b.Versions {
			b.ways = append(b.ways, j.build(b, j.program, stdOption(version)))
		}
	}
	// Few hosts ask for 1.1, so any other version that tells the same story comes first.
	if len(b.ways) > 1 && b.ways[1].option == stdOption(target.CL11) {
		b.ways = slices.Concat(b.ways[:1], b.ways[2:], b.ways[1:2])
	}
	if i := slices.IndexFunc(b.ways, func(a *attempt) bool { return a.OK() }); i >= 0 {
		b.working = b.ways[i]
	}
}

// withEdits returns the job's program with edits, or nil if there are none or they clash.
func (j *job) withEdits(edits []analyzer.Edit) *Program {
	var key strings.Builder
	for _, edit := range edits {
		fmt.Fprintf(&key, "%q %d %d %q\n", edit.Span.File.Path, edit.Span.Start, edit.Span.End, edit.NewText)
	}
	program, known := j.edited[key.String()]
	if !known && len(edits) > 0 {
		program, _ = j.program.Edited(edits) // without it there is only less evidence
		j.edited[key.String()] = program
	}
	return program
}

// errors returns the errors in the log.
func (a *attempt) errors() []Message {
	return slices.DeleteFunc(slices.Clone(a.messages), func(m Message) bool { return !m.Error || a.OK() })
}

// complaint says in one line why the build failed.
func (a *attempt) complaint() string {
	if errors := a.errors(); len(errors) > 0 && !a.Died() {
		return errors[0].String()
	}
	return "the build " + a.String()
}

// transcript returns all that the driver said.
func (a *attempt) transcript() string {
	var text strings.Builder
	for _, m := range a.messages {
		text.WriteString(m.Log)
	}
	if len(a.messages) == 0 {
		text.WriteString(a.Log)
	}
	if a.Died() || text.Len() == 0 {
		text.WriteString(a.Output)
	}
	return text.String()
}

// versions says under which versions the file builds, if that is not so of all or none.
func (b *bench) versions() string {
	var built, refused []string
	for _, a := range b.ways[1:] {
		if a.OK() {
			built = append(built, a.option)
		} else {
			refused = append(refused, a.option)
		}
	}
	slices.Sort(built)
	slices.Sort(refused)
	switch base := b.ways[0].OK(); {
	case !base && len(built) > 0:
		return "builds only with " + target.Join(built, "or")
	case base && len(refused) > 0:
		return "builds with no -cl-std, but not with " + target.Join(refused, "or")
	}
	return ""
}

// lacks returns what the file or the settings declare a need for, and the device does not have.
func (j *job) lacks(b *bench) (missing []string) {
	needs := slices.Clone(j.settings.Requires)
	for _, pragma := range j.unit.Map.Pragmas() {
		if t := pragma.Tokens; len(t) == 5 && t[1].String() == "EXTENSION" && t[2].String() != "all" && t[4].String() != "disable" {
			needs = append(needs, t[2].String())
		}
	}
	for _, need := range needs {
		if !b.Has(need) && !slices.Contains(missing, need) {
			missing = append(missing, need)
		}
	}
	if std := j.settings.Std; std > target.CL11 && !slices.Contains(b.Versions, std) {
		missing = append(missing, "OpenCL C "+strings.TrimPrefix(std.String(), "CL"))
	}
	return missing
}

// unknowns says what the host must supply before the file can be built, or is empty.
func (j *job) unknowns() string {
	if j.settings.Strict {
		return ""
	}
	names, undefined, headers := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, decl := range j.unit.Decls() {
		for _, name := range decl.Info().Assumed {
			names[name.String()] = true
		}
		for _, call := range decl.Info().Calls {
			if callee := call.Callee; callee != nil && callee.Kind == ast.Func && j.unit.Definition(callee) == nil {
				undefined[callee.Name.String()] = true
			}
		}
	}
	for _, macro := range j.settings.Macros {
		if macro.ConditionOnly { // the driver is given its value
			delete(names, macro.Name)
		}
	}
	for _, include := range j.unit.Includes() {
		if include.File == nil {
			headers[include.Name] = true
		}
	}
	list := func(set map[string]bool) string {
		const most = 5
		sorted := slices.Sorted(maps.Keys(set))
		if !j.quotable() {
			return "what the host supplies"
		} else if len(sorted) > most {
			sorted = append(sorted[:most], fmt.Sprint(len(sorted)-most, " more"))
		}
		return target.Join(sorted, "and")
	}
	switch {
	case len(headers) > 0:
		return "give the folder of " + list(headers) + " with -I"
	case len(names) > 0:
		return "define " + list(names) + " with -D or --include"
	case len(undefined) > 0:
		return "give the file that defines " + list(undefined) + " with --include"
	}
	return ""
}
