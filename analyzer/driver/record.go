package driver

import (
	"maps"
	"slices"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// A fileRecord gathers what all passes learn about one file. It holds no tokens, so that they can be freed.
type fileRecord struct {
	path   string
	isMain bool
	// includer is the first pass that included the file, or nil.
	includer *passOrigin

	// By branch: whether a pass saw it, and how many of its lines count if none did.
	seen  []bool
	lines []int

	decls                         map[declKey]tally
	assumed, missing, branchNames map[string]bool
	suppressions                  []*suppression
}

// A declKey tells apart the declarations of a file, those that one macro call makes included.
type declKey struct {
	path           string
	site, spelling uint32
	function       token.Name
}

type tally struct {
	statements, skipped int
	from                order
}

func (f *fileRecord) unseenLines() (count int) {
	for i, lines := range f.lines {
		if !f.seen[i] {
			count += lines
		}
	}
	return count
}

// record returns the record of a file. The caller holds r.mu.
func (r *run) record(file *preprocess.File) *fileRecord {
	record := r.files[file.Path]
	if record == nil {
		record = &fileRecord{
			path: file.Path, seen: make([]bool, len(file.Branches)), suppressions: r.suppressionsOf(file),
			decls: map[declKey]tally{}, assumed: map[string]bool{}, missing: map[string]bool{}, branchNames: map[string]bool{},
		}
		for _, b := range file.Branches {
			record.lines = append(record.lines, b.Lines)
		}
		r.files[file.Path] = record
	}
	return record
}

// notePart records which files a part read, and in a base pass which branches it took.
func (r *run) notePart(p *pass, part *unit.Part) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, file := range part.Files {
		if record := r.record(file); file == p.unit.Main {
			record.isMain = true
		} else if record.includer == nil || p.order.compare(record.includer.order) < 0 {
			record.includer = p.passOrigin
		}
	}
	for _, b := range part.Taken {
		if seen := r.record(b.File).seen; b.Index < len(seen) && (b.File != p.unit.Main || !p.build.explores) {
			seen[b.Index] = true
		}
	}
}

// notePass records a finished pass's findings, and how well it understood each file.
func (r *run) notePass(p *pass) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// What is not understood in a header that the user did not ask about counts against the file that includes it.
	main := r.record(p.unit.Main)
	owner := func(file *preprocess.File) *fileRecord {
		if r.linted[file.Path] {
			return r.record(file)
		}
		return main
	}
	for _, d := range p.understood() {
		record := owner(d.File)
		key := declKey{path: d.File.Path, site: d.Part.Map.UseSite(d.Range()).First.Offset}
		if d.Function != nil {
			key.function = d.Function.Name
		} else {
			key.spelling = d.Tokens[0].Pos.Offset
		}
		if known, ok := record.decls[key]; (!ok || p.order.compare(known.from) < 0) && (!p.build.explores || d.Skipped() == 0) {
			record.decls[key] = tally{d.Statements(), d.Skipped(), p.order}
		}
		if !p.build.explores {
			for _, name := range d.Info().Assumed {
				record.assumed[r.quote(name.String(), d.Part.Map.FileAt(name.Pos))] = true
			}
		}
	}
	if !p.build.explores {
		for _, include := range p.unit.Includes() {
			if include.File == nil {
				from := p.unit.Map.FileAt(include.Range.First)
				owner(from).missing[r.quote(include.Name, from)] = true
			}
		}
	}
	for _, found := range p.reports {
		if (!found.Rule.FrontEnd || !p.build.explores) && (!p.task.context || r.linted[found.Span.File.Path]) {
			r.reports = append(r.reports, found)
		}
	}
}

// quote returns a name that a file spells, unless that file's text may not be shown.
func (r *run) quote(name string, file *preprocess.File) string {
	if r.request.Quotable != nil && !r.request.Quotable(file.File) {
		return "(outside the project)"
	}
	return name
}

// understood returns the declarations to count for a pass. Which pass checks those of a header that is not linted
// depends on scheduling, so each base pass counts the ones that it rests on.
func (p *pass) understood() []*unit.Decl {
	isOthers := func(d *unit.Decl) bool { return !p.isOwn(d.File) }
	decls := slices.DeleteFunc(slices.Clone(p.checked), isOthers)
	if p.build.explores {
		return decls
	}
	add := func(list []*unit.Decl) {
		for _, d := range list {
			if isOthers(d) {
				decls = append(decls, d)
			}
		}
	}
	add(p.reached)
	for _, part := range p.unit.Parts {
		add(part.Doubtful)
	}
	return decls
}

// noteExplored records what exploration saw of files, and which of the goals that it missed are not OpenCL code at all.
func (r *run) noteExplored(e *explorer, files []*preprocess.File, model *preprocess.Model, goals []*preprocess.Branch) {
	dead := slices.DeleteFunc(goals, func(b *preprocess.Branch) bool {
		return e.seen[b.File.Path][b.Index] || !model.IsDead(b, onOpenCL)
	})
	hostNames := map[*preprocess.File][]string{}
	for _, file := range files {
		tested := map[token.Name]bool{}
		for _, b := range file.Branches {
			for _, name := range b.OwnNames() {
				if !tested[name] && model.IsOpen(name) && roleOf(name, target.AnyVersion, target.Portable) == target.HostMacro {
					hostNames[file] = append(hostNames[file], name.String())
				}
				tested[name] = true
			}
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, file := range files {
		record := r.record(file)
		for i, seen := range e.seen[file.Path][:min(len(record.seen), len(file.Branches))] {
			record.seen[i] = record.seen[i] || seen
		}
		for _, name := range hostNames[file] {
			record.branchNames[r.quote(name, file)] = true
		}
	}
	for _, b := range dead {
		if lines := r.record(b.File).lines; b.Index < len(lines) {
			lines[b.Index] = 0
		}
	}
}

func (r *run) result() *Result {
	result := &Result{Findings: r.findings()}
	for _, path := range slices.Sorted(maps.Keys(r.failures)) {
		result.Failures = append(result.Failures, Failure{path, r.failures[path]})
	}
	for _, path := range slices.Sorted(maps.Keys(r.files)) {
		record := r.files[path]
		if !r.linted[path] || r.failures[path] != nil {
			continue
		}
		summary := FileSummary{
			Path: path, Included: !record.isMain, UnseenLines: record.unseenLines(), AssumedNames: slices.Sorted(maps.Keys(record.assumed)),
			BranchNames: slices.Sorted(maps.Keys(record.branchNames)), MissingIncludes: slices.Sorted(maps.Keys(record.missing)),
		}
		for _, counted := range record.decls {
			summary.Statements += counted.statements
			summary.SkippedStatements += counted.skipped
		}
		result.Files = append(result.Files, summary)
	}
	return result
}
