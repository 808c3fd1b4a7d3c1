package driver

import (
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
)

// The bounds on exploring from one base pass. What they leave out is counted as unseen.
const (
	maxPasses         = 48
	maxExploredTokens = 12_000_000
	// checkingCost is how many times more a token counts for being checked as well as preprocessed.
	checkingCost = 3
)

// An explorer makes the passes over one main file.
type explorer struct {
	run    *run
	task   *task
	main   *preprocess.File
	passes int
	// seen says for each file that is being explored which branches were taken and understood.
	seen     map[string][]bool
	labelled map[labelKey]string
}

// loadBase loads the base pass, in which the host's macros are undefined. Where that leads to an #error or into the
// host's own code, it defines what avoids that.
func (e *explorer) loadBase(settings *analyzer.Settings) (*pass, error) {
	p, err := e.load(e.run.build(settings, nil, false), nil)
	if err != nil {
		return nil, err
	}
	model := p.unit.Map.Model()
	if p, err = e.steerClear(p, model); err == nil {
		p.model = model
	}
	return p, err
}

// steerClear loads a pass again with more macros chosen, while it reaches an #error or host code and that can be helped.
func (e *explorer) steerClear(p *pass, model *preprocess.Model) (_ *pass, err error) {
	const rounds = 3 // each may bring in headers with guards of their own
	settings, aims := p.build.base.settings, p.choices
	for round := 0; round < rounds && err == nil && !settings.Strict && strays(p.unit); round++ {
		model.Learn(p.unit.Map)
		choices := model.Avoid(aims, permits(settings))
		b := e.run.build(settings, choices, p.build.explores)
		if b == p.build {
			break
		}
		p, err = e.load(b, choices)
	}
	if err == nil {
		model.Learn(p.unit.Map)
	}
	return p, err
}

func strays(u *unit.Unit) bool {
	return slices.ContainsFunc(u.Parts, func(part *unit.Part) bool {
		return slices.ContainsFunc(part.Taken, func(b *preprocess.Branch) bool { return b.Refuses || b.Foreign })
	})
}

// complete runs the rules on a pass that is loaded.
func (e *explorer) complete(p *pass) {
	if observe := e.run.request.Observe; observe != nil {
		observe(e.task.path, p.unit)
	}
	p.analyse()
	e.run.notePass(p)
	e.markSeen(p)
}

func (e *explorer) load(b *build, choices []preprocess.Choice) (*pass, error) {
	u, err := e.run.load(e.run.request, e.main, b)
	if e.passes++; e.labelled == nil {
		e.labelled = map[labelKey]string{}
	}
	origin := &passOrigin{e.task, order{b.explores, e.task.index, e.passes}, b, choices}
	return &pass{passOrigin: origin, run: e.run, unit: u, labelled: e.labelled}, err
}

// markSeen notes the branches that a pass took. One in which its choice of macros made a syntax error does not count.
func (e *explorer) markSeen(p *pass) {
	if e.seen[e.main.Path] == nil {
		e.seen[e.main.Path] = make([]bool, len(e.main.Branches))
	}
	garbled := map[*preprocess.Branch]bool{}
	for _, d := range p.checked {
		for _, mistake := range d.SyntaxErrors() {
			if at := d.Part.Map.UseSite(mistake.Range).First; p.build.explores {
				garbled[d.Part.Map.FileAt(at).BranchAt(at.Offset)] = true
			}
		}
	}
	for _, part := range p.unit.Parts {
		var file *preprocess.File
		var seen []bool
		for _, b := range part.Taken {
			if b.File != file {
				file, seen = b.File, e.seen[b.File.Path]
			}
			if b.Index < len(seen) && !garbled[b] {
				seen[b.Index] = true
			}
		}
	}
}

// exploreIncluded explores the files in e.seen, starting from the pass that first included them.
func (e *explorer) exploreIncluded(from *passOrigin) error {
	text, err := e.run.loader.Read(e.task.path)
	if err != nil {
		return err
	}
	var files []*preprocess.File
	for _, path := range slices.Sorted(maps.Keys(e.seen)) {
		file, err := e.run.header(path)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	e.main = preprocess.Scan(text)
	start, err := e.loadBase(from.build.base.settings)
	if err != nil {
		return err
	}
	if from.build != start.build {
		including, err := e.load(from.build, from.choices)
		if err != nil {
			return err
		}
		start.model.Learn(including.unit.Map)
	}
	return e.explore(start, files)
}

// explore makes passes with other values for the host's and the device's macros, until the files' branches are all seen
// or none is left that it can reach.
func (e *explorer) explore(start *pass, files []*preprocess.File) error {
	var goals []*preprocess.Branch
	for _, file := range files {
		goals = append(goals, file.Branches...)
	}
	settings, model := start.build.base.settings, start.model
	isSeen := func(b *preprocess.Branch) bool { return e.seen[b.File.Path][b.Index] }
	goals = slices.DeleteFunc(goals, func(b *preprocess.Branch) bool { return isSeen(b) || b.Lines == 0 })
	defer func(all []*preprocess.Branch) { e.run.noteExplored(e, files, model, all) }(slices.Clone(goals))
	if settings.Strict {
		return nil
	}
	plan := planner{model: model, permit: permits(settings), together: goals}
	for passes, tokens := 0, 0; passes < maxPasses && tokens < maxExploredTokens && e.run.ctx.Err() == nil; {
		choices, ok := plan.next(isSeen)
		if !ok {
			break
		}
		passes++
		b := e.run.build(settings, choices, true)
		if b == start.build {
			continue
		}
		p, err := e.tryPass(b, choices, model)
		if err != nil {
			return err
		}
		if p == nil {
			break
		}
		start.withdrawArtefacts(p)
		for _, d := range p.checked {
			tokens += checkingCost * len(d.Tokens)
		}
		tokens += len(p.unit.Parts[len(p.unit.Parts)-1].Tokens)
	}
	return nil
}

// tryPass gives no pass if the choices lead past a limit, which is no fault of a file that no host may build that way.
func (e *explorer) tryPass(b *build, choices []preprocess.Choice, model *preprocess.Model) (p *pass, err error) {
	defer func() {
		failure := unit.Recovered(recover())
		if _, isLimit := failure.(*source.LimitError); failure != nil && !isLimit { //nolint:errorlint // it is never wrapped
			err = failure
		}
	}()
	loaded, err := e.load(b, choices)
	if err == nil {
		loaded, err = e.steerClear(loaded, model)
	}
	if err != nil {
		return nil, err
	}
	e.complete(loaded)
	return loaded, nil
}

// A planner chooses the macros of each pass.
type planner struct {
	model  *preprocess.Model
	permit preprocess.Permit
	// together holds the branches to aim at with as few passes as can be. Those that such a pass missed are then
	// tried alone, in case the mix of macros was to blame.
	together, aimed, alone []*preprocess.Branch
}

func (p *planner) next(isSeen func(*preprocess.Branch) bool) ([]preprocess.Choice, bool) {
	if len(p.aimed) > 1 {
		p.alone = append(p.alone, p.aimed...)
	}
	var choices []preprocess.Choice
	p.aimed = nil
	aim := func(b *preprocess.Branch) (settled bool) {
		if isSeen(b) {
			return true
		}
		if len(choices) > preprocess.MaxChoices/2 {
			return false
		}
		var ok bool
		if choices, ok = p.model.Solve(choices, b, p.permit); ok {
			p.aimed = append(p.aimed, b)
		}
		return ok || len(p.aimed) == 0 // with nothing else chosen, it is out of reach
	}
	p.together = slices.DeleteFunc(p.together, aim)
	for len(p.aimed) == 0 && len(p.alone) > 0 {
		aim(p.alone[0])
		p.alone = p.alone[1:]
	}
	if len(p.aimed) == 0 {
		return nil, false
	}
	return choices, true
}

// withdrawArtefacts withdraws the base pass's front-end errors in code that is right under other macros. The base
// pass leaves all of the host's macros undefined, which may be a build that no host makes.
func (p *pass) withdrawArtefacts(other *pass) {
	for _, doubtful := range p.reports {
		if !doubtful.Rule.FrontEnd || doubtful.withdrawn.Load() || doubtful.site.File == nil {
			continue
		}
		repeats := func(r *report) bool { return r.Rule.FrontEnd && r.site.File != nil && r.site.Contains(doubtful.site) }
		if !slices.ContainsFunc(other.reports, repeats) && slices.ContainsFunc(other.checked, func(d *unit.Decl) bool { return holds(d, doubtful.site) }) {
			doubtful.withdrawn.Store(true)
		}
	}
}

// holds reports whether d has a token that comes from site, and no syntax error that might hide a mistake there.
func holds(d *unit.Decl, site source.Span) bool {
	m := d.Part.Map
	if d.File.Path != site.File.Path || !m.Span(m.UseSite(d.Range())).Contains(site) || len(d.SyntaxErrors()) > 0 {
		return false
	}
	for _, t := range d.Tokens {
		if int(m.UseSite(t.Range()).First.Offset) == site.Start {
			return true
		}
	}
	return false
}
