package driver

import (
	"hash/maphash"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/unit"
)

// A passOrigin says which pass something came from. Unlike the pass, it holds no tree.
type passOrigin struct {
	task    *task
	order   order
	build   *build
	choices []preprocess.Choice
}

func (o *passOrigin) isBase() bool { return o != nil && !o.order.explores }

// A pass is one unit under one build, with the rules run over what no earlier pass has covered.
type pass struct {
	*passOrigin
	run  *run
	unit *unit.Unit
	// checked holds the declarations that the rules ran on in this pass.
	checked []*unit.Decl
	// reached holds the functions that the unit's own ones call, and those.
	reached []*unit.Decl
	reports []*report
	// labelled holds the conditions of the findings of all passes over this main file.
	labelled map[labelKey]string
	// model reasons about the conditionals of a base pass, from the user's settings alone.
	model *preprocess.Model
}

var seed = maphash.MakeSeed()

func (p *pass) take(kind claimKind, hash uint64) bool {
	return p.run.claims.take(claim{p.build.base, p.build.settings.Std, kind, p.task.context, hash}, p.order)
}

// isOwn reports whether a file is the main one or linted, as against a header that is only read for the unit's sake.
func (p *pass) isOwn(file *preprocess.File) bool {
	return file == p.unit.Main || p.run.linted[file.Path]
}

func (p *pass) analyse() {
	var decls, functions []*unit.Decl
	for _, part := range p.unit.Parts {
		if !p.take(onPart, part.Serial) {
			continue
		}
		p.analyseFiles(part)
		var file *preprocess.File
		whole := false
		for _, d := range part.Decls {
			if d.File != file {
				file, whole = d.File, p.isOwn(d.File)
			}
			// The body of a function in another's header waits until something calls it.
			if (d.Function == nil || whole || p.build.settings.Strict) && p.take(onDecl, d.Fingerprint) {
				decls = append(decls, d)
				if d.Function != nil && whole && d.File != p.unit.Main {
					functions = append(functions, d)
				}
			}
		}
	}
	p.analyseDecls(decls)
	for _, d := range p.unit.Parts[len(p.unit.Parts)-1].Decls {
		if d.Function != nil && p.isOwn(d.File) {
			functions = append(functions, d)
		}
	}
	functions = p.analyseCallTrees(append(p.unit.Kernels(), functions...))
	if p.run.ctx.Err() == nil && (len(functions) > 0 || !p.build.explores) {
		p.analyseUnit(functions)
	}
}

func (p *pass) analyseFiles(part *unit.Part) {
	p.run.notePart(p, part)
	for _, file := range part.Files {
		if !p.take(onFile, maphash.String(seed, file.Path)) {
			continue
		}
		base := analyzer.Pass{Settings: p.build.settings, File: file}
		for _, d := range execute(base, p.build.rules[analyzer.PerFile]) {
			p.reports = append(p.reports, p.place(d, part.Map, nil))
		}
	}
}

// diagnosticsKey is the key under which a declaration keeps what the rules said of it.
type diagnosticsKey struct{}

func (p *pass) analyseDecls(decls []*unit.Decl) {
	found := make([][]diagnostic, len(decls))
	// Waking another processor costs more than a few small declarations do.
	const batchTokens = 1000
	var ends []int
	for i, size := 0, 0; i < len(decls); i++ {
		if size += len(decls[i].Tokens); size >= batchTokens || i == len(decls)-1 {
			ends, size = append(ends, i+1), 0
		}
	}
	p.run.workers.each(len(ends), func(batch int) {
		start := 0
		if batch > 0 {
			start = ends[batch-1]
		}
		for i := start; i < ends[batch]; i++ {
			found[i] = decls[i].Memo(diagnosticsKey{}, func() any {
				return execute(declPass(p.build.settings, decls[i]), p.build.rules[analyzer.PerDecl])
			}).([]diagnostic)
		}
	})
	if p.run.ctx.Err() != nil {
		return
	}
	for i, d := range decls {
		for _, diagnostic := range found[i] {
			if !diagnostic.isEcho(d) {
				p.reports = append(p.reports, p.place(diagnostic, d.Part.Map, d))
			}
		}
	}
	p.checked = append(p.checked, decls...)
}

// analyseCallTrees checks the functions that roots reach. It returns the roots, each once, that no earlier pass has
// seen with the same callees.
func (p *pass) analyseCallTrees(roots []*unit.Decl) []*unit.Decl {
	trees := map[*unit.Decl]uint64{}
	add := func(to []*unit.Decl, d *unit.Decl) []*unit.Decl {
		if _, seen := trees[d]; seen {
			return to
		}
		trees[d] = d.Fingerprint
		return append(to, d)
	}
	var distinct []*unit.Decl
	for _, d := range roots {
		distinct = add(distinct, d)
	}
	for wave := distinct; len(wave) > 0 && p.run.ctx.Err() == nil; {
		p.analyseDecls(slices.DeleteFunc(slices.Clone(wave), func(d *unit.Decl) bool { return !p.take(onDecl, d.Fingerprint) }))
		var next []*unit.Decl
		for _, d := range wave {
			for _, callee := range p.unit.Callees(d) {
				next = add(next, callee)
			}
		}
		wave = next
	}
	if p.run.ctx.Err() != nil {
		return nil
	}
	p.reached = p.unit.Reachable(distinct...)
	for _, d := range p.reached {
		for _, callee := range p.unit.Callees(d) {
			trees[d] = trees[d]*1_000_003 + trees[callee]
		}
	}
	return slices.DeleteFunc(distinct, func(d *unit.Decl) bool { return !p.take(onCallTree, trees[d]) })
}

func (p *pass) analyseUnit(functions []*unit.Decl) {
	base := analyzer.Pass{Settings: p.build.settings, Unit: p.unit, Functions: functions, Map: p.unit.Map}
	for _, d := range execute(base, p.build.rules[analyzer.PerUnit]) {
		p.reports = append(p.reports, p.place(d, p.unit.Map, nil))
	}
}
