package reduce

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
)

// privateRule must keep firing in a kernel that runs, since the size that it reports is then a likely cause.
const privateRule = "private-array-size"

// A search is the state of one reduction.
type search struct {
	Job
	failure *Failure
	// attempts is how often a candidate is tried before it is given up. It is more than 1 if the failure is flaky.
	attempts int
	steady   bool   // the best program failed in every confirmation
	history  []step // of the programs that failed, the best last

	taken      map[string]bool // every name in the user's files
	seen       map[[sha256.Size]byte]bool
	futile     map[string]bool // edits that lost the failure
	complaints map[string]int  // of the best program; nil until they are needed

	tests, discarded int
	shortenedAt      int // the number of tests when the best program last lost a line
	polishing        bool
}

type step struct {
	program *Program
	failure *Failure
}

func newSearch(job Job, failure *Failure) *search {
	job.Parallel = max(job.Parallel, 1)
	return &search{
		Job: job, failure: failure, attempts: 1,
		taken: map[string]bool{}, seen: map[[sha256.Size]byte]bool{}, futile: map[string]bool{},
	}
}

func (s *search) best() *Program { return s.history[len(s.history)-1].program }

// steps are the things that a pass could do to a program. take returns the program after those from lo up to hi.
type steps struct {
	count int
	take  func(lo, hi int) *Program
}

// A pass is one way to make a program smaller. It has either steps or edits.
type pass struct {
	name  string
	steps func(*Program) steps
	edits func(*Program) []edit
	// single says that its edits are alternatives, to be tried one at a time.
	single bool
	// whole says that its steps are tried all together, and in no smaller group.
	whole bool
	// unfiltered says that it changes what the front end's complaints say, and breaks nothing.
	unfiltered bool
}

// anonymise replaces the user's names and removes comments and strings, as far as the failure allows. Finding the few
// that it needs takes many tests, so unless thorough is set each kind goes all at once or not at all.
func (s *search) anonymise(ctx context.Context, thorough bool) error {
	if s.KeepNames {
		return nil
	}
	rename := func(undeclaredToo bool) func(*Program) steps {
		return func(p *Program) steps {
			names := slices.DeleteFunc(p.privateNames(), func(name *userName) bool { return name.prefix == undeclared && !undeclaredToo })
			return steps{len(names), func(lo, hi int) *Program { return p.renamed(names[lo:hi], s.taken) }}
		}
	}
	_, err := s.runAll(ctx,
		pass{name: "renaming", steps: rename(true), unfiltered: true, whole: !thorough},
		pass{name: "renaming", steps: rename(false), unfiltered: true, whole: true},
		pass{name: "removing strings", edits: (*Program).strings, unfiltered: true, whole: !thorough},
		pass{name: "removing comments", edits: dropComments, whole: !thorough})
	return err
}

// renumber closes the gaps among the new names.
func (s *search) renumber(ctx context.Context) error {
	p := s.best()
	names := slices.DeleteFunc(p.userNames(), func(name *userName) bool { return p.original[name.text] == "" })
	if q := p.renamed(names, s.taken); q.Text != p.Text {
		_, err := s.tryOnce(ctx, q)
		return err
	}
	return nil
}

// shrink runs the passes until none makes progress. The coarse ones are exhausted first, since each test costs the same.
func (s *search) shrink(ctx context.Context) error {
	runs := s.failure.runs()
	coarse := []pass{
		{name: "going to the fault", edits: s.aim, single: true},
		{name: "removing functions", steps: dropDeclarations},
		{name: "going to the fault", edits: s.aim, single: true},
		{name: "removing statements", edits: dropStatements(0, false, runs)},
		{name: "removing variables", steps: dropVariables},
		{name: "removing statements", edits: dropStatements(1, true, runs)},
		{name: "removing directives", edits: dropDirectives},
		{name: "removing lines", edits: dropLines},
	}
	fine := []pass{
		{name: "unwrapping statements", edits: unwrap, single: true},
		{name: "unwrapping statements", edits: openBlocks},
		{name: "simplifying values", edits: useConstantValues(runs)},
		{name: "removing variables", steps: dropVariables},
		{name: "simplifying expressions", edits: useConstants(runs), single: true},
		{name: "removing variables", steps: dropVariables},
		{name: "simplifying expressions", edits: useOperands(runs), single: true},
		{name: "inlining", edits: inlineCalls, single: true},
		{name: "inlining", edits: inlineVariables, single: true},
		{name: "inlining", edits: inlineTypedefs},
		{name: "removing parameters", steps: dropParameters},
		{name: "removing results", edits: dropResults},
		{name: "removing fields", edits: dropMembers},
		{name: "removing declarations", edits: dropPrototypes},
		{name: "removing initializers", edits: dropInitializers, single: true},
		{name: "removing qualifiers", edits: dropDecorations},
		{name: "removing braces", edits: dropBraces},
		{name: "shrinking arrays", edits: shrinkArrays, single: true},
		{name: "narrowing vectors", edits: narrowVectors, single: true},
		{name: "removing tokens", edits: dropUnparsed},
		{name: "removing options", steps: dropOptions},
	}
	s.polishing, s.shortenedAt = runs, s.tests
	defer func() { s.polishing = false }()
	for {
		progress, err := s.runAll(ctx, coarse...)
		if err == nil && !progress {
			progress, err = s.runAll(ctx, fine...)
		}
		if err != nil || !progress {
			return err
		}
	}
}

// isPolished reports whether to stop shrinking a kernel that has to be launched. Each test is slow then, and once a
// short program has long stopped losing lines, what remains is cosmetic.
func (s *search) isPolished() bool {
	const shortEnough, patience = 10, 30
	return s.polishing && s.tests-s.shortenedAt > patience && s.best().Lines() <= shortEnough
}

// aim proposes to keep only what the failure points at: its kernel or function, and there the statement of its line
// or those around its largest private array.
func (s *search) aim(p *Program) (edits []edit) {
	failure, g := s.history[len(s.history)-1].failure, graphOf(p)
	var line change
	if file := p.scan(); failure.Line > 0 && failure.Line <= file.LineCount() {
		line = change{start: file.Line(failure.Line).Start, end: file.Line(failure.Line).End}
	}
	holds := func(c change) bool { return c.start < line.end && line.start < c.end }
	for i, decl := range g.decls {
		if holds(g.extent(i)) || decl.Function != nil && decl.Function.Name.String() == failure.Kernel {
			edits = append(edits, g.keeping(i))
		}
	}
	if line.end > 0 {
		var others edit
		for _, statement := range p.statements(false) {
			if !holds(statement.change) {
				others = append(others, statement.change)
			}
		}
		edits = append(edits, others)
	}
	if failure.runs() {
		edits = append(edits, p.aroundLargestArray())
	}
	return edits
}

func (s *search) runAll(ctx context.Context, passes ...pass) (progress bool, err error) {
	before := len(s.history)
	for _, each := range passes {
		if err := s.run(ctx, each); err != nil {
			return false, err
		}
	}
	return len(s.history) > before, nil
}

// run takes a pass's steps in groups, and halves the groups each time that it reaches the end.
func (s *search) run(ctx context.Context, current pass) error {
	all, keyOf := current.stepsOf(s.best())
	size := all.count
	if current.single {
		size = 1
	}
	for at := 0; all.count > 0 && !s.isPolished(); {
		var batch []*Program
		var starts []int
		for ; at < all.count && len(batch) < s.Parallel && ctx.Err() == nil; at += size {
			if s.futile[keyOf(at, size)] {
				continue
			}
			if candidate := all.take(at, min(at+size, all.count)); s.admits(ctx, candidate, current.unfiltered) {
				batch, starts = append(batch, candidate), append(starts, at)
			}
		}
		failures, err := s.each(ctx, batch, s.try)
		winner := slices.IndexFunc(failures, s.failure.same)
		for i, failure := range failures {
			if s.failure.same(failure) {
				delete(s.seen, fingerprint(batch[i])) // only the first is taken, and the others may come up again
			} else if key := keyOf(starts[i], size); key != "" && err == nil {
				s.futile[key] = true
			}
		}
		if winner >= 0 {
			s.accept(batch[winner], failures[winner])
			all, keyOf = current.stepsOf(s.best())
			at = starts[winner]
		}
		if s.Progress != nil {
			s.Progress(current.name, s.best(), s.tests)
		}
		if err != nil {
			return err
		}
		if at >= all.count {
			if size == 1 || current.whole {
				break
			}
			at, size = 0, (min(size, all.count)+1)/2
		}
	}
	return nil
}

// stepsOf also returns a key for a group of edits, which stays the same while the program changes only in ways that are
// unlikely to matter to them: elsewhere than on their lines, and not in how often their words are used.
func (current pass) stepsOf(p *Program) (all steps, keyOf func(at, size int) string) {
	if current.steps != nil {
		return current.steps(p), func(int, int) string { return "" }
	}
	edits, uses := current.edits(p), map[string]int{}
	mapWords(p.Text, func(word string) string {
		uses[word]++
		return ""
	})
	keyOf = func(at, size int) string {
		key := []string{current.name}
		for _, c := range slices.Concat(edits[at:min(at+size, len(edits))]...) {
			old := p.Text[c.start:c.end]
			if !current.single {
				old = mapWords(old, func(word string) string { return fmt.Sprint(word, "*", uses[word]) })
			}
			key = append(key, strings.TrimSpace(p.Text[strings.LastIndexByte(p.Text[:c.start], '\n')+1:c.start]), old, c.text)
		}
		return strings.Join(key, "\x00")
	}
	return steps{len(edits), func(lo, hi int) *Program { return p.apply(edits[lo:hi]...) }}, keyOf
}

func fingerprint(p *Program) [sha256.Size]byte {
	return sha256.Sum256([]byte(strings.Join(p.Options, " ") + "\n" + p.Text))
}

// admits reports whether a candidate is new, and whether the front end has nothing against it that it has not against
// the best program.
func (s *search) admits(ctx context.Context, p *Program, unfiltered bool) bool {
	key := fingerprint(p)
	if s.seen[key] {
		return false
	}
	if s.seen[key] = true; unfiltered {
		return true
	}
	if s.complaints == nil {
		s.complaints = s.complaintsOf(ctx, s.best())
	}
	complaints := s.complaintsOf(ctx, p)
	broken := s.complaints[privateRule] > 0 && complaints[privateRule] == 0
	for complaint, count := range complaints {
		broken = broken || count > s.complaints[complaint]
	}
	if broken {
		s.discarded++
	}
	return !broken
}

// complaintsOf counts a program's errors by their messages and, if it is to run, notes the kinds of its run-time faults.
func (s *search) complaintsOf(ctx context.Context, p *Program) map[string]int {
	complaints := map[string]int{}
	result, err := p.lint(ctx)
	if err != nil || len(result.Failures) > 0 {
		return map[string]int{"not understood": 1}
	}
	for _, finding := range result.Findings {
		switch rule := finding.Rule; {
		case rule.Group == analyzer.Flow || rule.Name == privateRule:
			if s.failure.runs() {
				complaints[rule.Name] = 1
			}
		case finding.Severity == analyzer.Error:
			complaints[errorKind(finding)]++
		}
	}
	return complaints
}

// errorKind returns a finding's message without the code that it quotes, which simplifying the faulty line changes.
func errorKind(finding driver.Finding) string {
	kind := finding.Rule.Name
	for i, part := range strings.Split(strings.SplitN(finding.Message, ";", 2)[0], "'") {
		if i%2 == 0 {
			kind += part
		}
	}
	return kind
}

func (s *search) accept(p *Program, failure *Failure) {
	if len(s.history) > 0 && p.Lines() < s.best().Lines() {
		s.shortenedAt = s.tests
	}
	s.history, s.complaints = append(s.history, step{p, failure}), nil
	s.seen[fingerprint(p)] = true
}

func (s *search) tryOnce(ctx context.Context, p *Program) (accepted bool, err error) {
	failures, err := s.each(ctx, []*Program{p}, s.try)
	if accepted = s.failure.same(failures[0]); accepted {
		s.accept(p, failures[0])
	}
	return accepted, err
}

// try asks the oracle. A flaky failure must show twice, so that the search does not drift towards one that hardly ever does.
func (s *search) try(ctx context.Context, p *Program) (*Failure, error) {
	wanted := min(s.attempts, 2)
	for range s.attempts {
		failure, err := s.Oracle.Try(ctx, p, s.failure)
		if err != nil {
			return nil, err
		}
		if s.failure.same(failure) {
			if wanted--; wanted == 0 {
				return failure, nil
			}
		}
	}
	return nil, nil
}

// each tries programs in parallel. What was learnt before an error is still returned.
func (s *search) each(ctx context.Context, programs []*Program, try func(context.Context, *Program) (*Failure, error)) ([]*Failure, error) {
	failures := make([]*Failure, len(programs))
	var group errgroup.Group
	group.SetLimit(s.Parallel)
	for i, p := range programs {
		group.Go(func() (err error) {
			failures[i], err = try(ctx, p)
			return err
		})
	}
	s.tests += len(programs)
	if err := group.Wait(); err != nil {
		return failures, err
	}
	return failures, ctx.Err()
}
