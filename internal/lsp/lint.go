package lsp

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"go.lsp.dev/protocol"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/config"
	"github.com/cllint/cllint/internal/discover"
)

const (
	// maxIncluders bounds the kernels through which a header is checked on each keystroke. A thousand may include it.
	maxIncluders = 4
	// maxTrees bounds the documents that keep their units, which may hold tens of megabytes each.
	maxTrees = 4
)

// An analysis is what linting one version of a document gave.
type analysis struct {
	request  *driver.Request
	findings []driver.Finding
	problems []problem
	// reads holds the paths of the files that it rests on.
	reads map[string]bool
	// through is the open kernel through which the document was checked, or nil.
	through *document
	// incomplete says that a file which is yet to come could change it.
	incomplete bool

	// units holds those of the passes that read the document, and scanned its tokens, unless they were trimmed away.
	units   []*unit.Unit
	scanned *preprocess.File
	trimmed bool
}

// A problem is a reason why a file could not be checked as it should be.
type problem struct {
	at      source.Span
	message string
}

// refresh lints a document and publishes what it finds. If ctx is cancelled, the document stays stale.
func (w *workspace) refresh(ctx context.Context, doc *document) error {
	a := &analysis{reads: map[string]bool{}}
	if err := guard(func() error { return w.analyse(ctx, doc, a) }); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		a.complain(doc, "this file was not checked: "+err.Error())
	}
	doc.analysis, doc.stale = a, false
	for i, other := range w.documents {
		other.stale = other.stale || other.analysis.through != w.openIncluder(other)
		if i >= maxTrees {
			other.analysis.units, other.analysis.scanned, other.analysis.trimmed = nil, nil, true
		}
	}
	w.publish(doc)
	return nil
}

func (a *analysis) complain(doc *document, message string) {
	a.problems = append(a.problems, problem{doc.file.Line(1), message})
}

// standsAlone reports whether the document was checked as a kernel, so that what it reads is what it includes.
func (a *analysis) standsAlone() bool {
	return a.through == nil && a.request != nil && len(a.request.Kernels) > 0 && len(a.request.Includers) == 0
}

// openIncluder returns an open kernel that includes doc and that nothing open includes, or nil.
func (w *workspace) openIncluder(doc *document) *document {
	for _, other := range append([]*document{doc.analysis.through}, w.documents...) {
		if other == doc || !slices.Contains(w.documents, other) || !other.analysis.standsAlone() {
			continue
		}
		// It must also reach all that go through doc, or files that include one another would take turns for ever.
		misses := func(d *document) bool {
			return (d == doc || d.analysis.through == doc) && !other.analysis.reads[d.file.Path]
		}
		if !slices.ContainsFunc(w.documents, misses) {
			return other
		}
	}
	return nil
}

// isHeader reports whether a document is checked only if it proves to be OpenCL C, and not the host's code.
func (doc *document) isHeader() bool {
	isHosts := doc.language == protocol.LanguageKindC || doc.language == protocol.LanguageKindCPP
	return discover.IsHeader(doc.file.Path) || isHosts && !discover.IsKernel(doc.file.Path)
}

// useSession readies the session for a document, and returns what to call afterwards. Each edit above an #include leaves
// snapshots that nothing will ask for again, so the session starts afresh once those outweigh the rest.
func (w *workspace) useSession(doc *document) (done func()) {
	const slack = 100_000 // tokens
	if w.session == nil || w.churn > w.session.Size()-w.churn+slack {
		w.session, w.warm, w.churn = driver.NewSession(w.loader, w.rules), map[*document]bool{}, 0
	}
	before := w.session.Size()
	return func() {
		if before == 0 { // a header has changed, so the session dropped everything
			clear(w.warm)
			w.churn = 0
		} else if w.warm[doc] {
			w.churn += w.session.Size() - before
		}
		w.warm[doc] = true
	}
}

func (w *workspace) analyse(ctx context.Context, doc *document, a *analysis) (err error) {
	path := doc.file.Path
	a.through = w.openIncluder(doc)
	if w.resolver == nil {
		if w.resolver, err = config.NewResolver(config.Options{Dir: w.root()}, w.loader, w.rules); err != nil {
			return err
		}
	}
	defer w.useSession(doc)()
	plan, configErr := discover.Find([]string{path}, w.resolver, w.loader)
	var mistake *config.Error
	if errors.As(configErr, &mistake) && mistake.At.File != nil {
		a.problems = append(a.problems, problem{mistake.At, mistake.Message})
	}
	if filepath.Base(path) == config.FileName || len(plan.Lisp) > 0 {
		return nil
	}
	if a.request, err = w.request(ctx, doc, plan, a.through); err != nil {
		return err
	}
	result, err := w.session.Lint(ctx, a.observe(path))
	if err != nil {
		return err
	}
	a.incomplete = a.scanned == nil || slices.ContainsFunc(result.Files, func(f driver.FileSummary) bool { return len(f.MissingIncludes) > 0 })
	if len(plan.Excluded) > 0 {
		return nil // it was read for hover and the like
	}
	if configErr != nil && a.scanned != nil {
		a.complain(doc, configErr.Error()+"; meanwhile the default settings apply")
	}
	for _, failure := range result.Failures {
		a.complain(doc, filepath.Base(failure.Path)+" was not checked: "+failure.Err.Error())
	}
	if a.findings = result.Findings; len(a.request.Includers) > 0 {
		a.findings = slices.DeleteFunc(a.findings, func(f driver.Finding) bool { return f.Span.File.Path != path })
	}
	plan.Withhold(a.findings)
	return nil
}

// request returns what the command line would ask of the driver for a document, with a header's includers cut down.
func (w *workspace) request(ctx context.Context, doc *document, plan *discover.Plan, through *document) (*driver.Request, error) {
	if w.project == nil {
		w.project = plan.Request.Project
	}
	request, paths := *plan.Request, []string{doc.file.Path}
	request.Project, request.Kernels, request.Headers, request.Named = w.project, paths, paths, true
	if doc.isHeader() {
		request.Kernels = nil
	}
	switch {
	case through != nil:
		request.Includers = []string{through.file.Path}
	case doc.isHeader() || plan.Request.Named: // or a file of helpers
		if doc.includers == nil {
			found, err := w.session.Includers(ctx, &request)
			if err != nil {
				return nil, err
			}
			found = slices.DeleteFunc(found, request.Excluded)
			doc.includers = append([]string{}, found[:min(len(found), maxIncluders)]...)
		}
		request.Includers = doc.includers
	default:
		request.Headers, request.Named = nil, false
	}
	return &request, nil
}

// observe returns the request, set to note what each pass reads.
func (a *analysis) observe(path string) *driver.Request {
	var mu sync.Mutex
	request := *a.request
	request.Observe = func(_ string, u *unit.Unit) {
		mu.Lock()
		defer mu.Unlock()
		for _, file := range u.Map.Files() {
			if a.reads[file.Path] = true; file.Path == path {
				a.units, a.scanned = append(a.units, u), file
			}
		}
	}
	return &request
}
