package reduce

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/unit"
)

// A Program is one candidate: a kernel file that needs no other, and its build options. It is immutable.
type Program struct {
	Text    string
	Options []string

	// original maps the names that renaming made to the user's.
	original map[string]string
	// verbatim marks text whose comments or layout may be part of the failure, so that it is not formatted.
	verbatim bool

	front    *frontEnd
	settings *analyzer.Settings // the user's, in the program that stands for their file
	scan     func() *preprocess.File
	load     func() *unit.Unit
}

// A frontEnd reads the candidates of one reduction.
type frontEnd struct {
	path  string // under which candidates are read
	base  analyzer.Settings
	rules []*analyzer.Analyzer
}

// with returns a candidate that has the names of p.
func (p *Program) with(text string, options []string) *Program {
	if !p.verbatim {
		text = format(scan(text))
	}
	q := &Program{Text: text, Options: options, original: p.original, verbatim: p.verbatim, front: p.front}
	q.scan = sync.OnceValue(func() *preprocess.File { return scan(text) })
	q.load = sync.OnceValue(func() *unit.Unit {
		u, _ := q.session().Load(new(driver.Request), q.front.path, q.Settings()) // without a tree, only text is edited
		return u
	})
	return q
}

func scan(text string) *preprocess.File { return preprocess.Scan(&source.File{Text: []byte(text)}) }

// Settings returns those under which the front end reads p.
func (p *Program) Settings() *analyzer.Settings {
	if p.settings != nil {
		return p.settings
	}
	settings := p.front.base
	_ = settings.AddBuildOptions(p.Options, "") // they were read once already
	return &settings
}

// Unit returns the checked tree, or nil if the text is past one of the front end's limits.
func (p *Program) Unit() *unit.Unit { return p.load() }

func (p *Program) session() *driver.Session {
	loader := new(source.Loader)
	loader.SetOverlay(p.front.path, []byte(p.Text))
	return driver.NewSession(loader, p.front.rules)
}

// Lines returns the number of lines.
func (p *Program) Lines() int { return strings.Count(strings.TrimSuffix(p.Text, "\n"), "\n") + 1 }

func (p *Program) lint(ctx context.Context) (*driver.Result, error) {
	settings := []*analyzer.Settings{p.Settings()}
	return p.session().Lint(ctx, &driver.Request{
		Kernels:  []string{p.front.path},
		Settings: func(string) []*analyzer.Settings { return settings },
	})
}

// decls returns the file-scope declarations.
func (p *Program) decls() []*unit.Decl {
	if u := p.Unit(); u != nil {
		return u.Decls()
	}
	return nil
}

// inspect walks the whole tree.
func (p *Program) inspect(visit func(ast.Node) bool) {
	for _, decl := range p.decls() {
		ast.Inspect(decl.Syntax(), visit)
	}
}

// A change replaces the bytes [start, end).
type change struct {
	start, end int
	text       string
}

// An edit is changes that make sense only together.
type edit []change

// replace returns the change that puts text in place of a node.
func (p *Program) replace(node ast.Node, text string) change {
	m := p.Unit().Map
	if r := node.Range(); r.First.IsValid() && r.Last.IsValid() {
		if span := m.Span(m.UseSite(r)); span.File.Path == p.front.path {
			return change{span.Start, span.End, text}
		}
	}
	return change{}
}

// remove returns the change that deletes a node. Its bounds also serve to tell where the node is.
func (p *Program) remove(node ast.Node) change { return p.replace(node, "") }

func (p *Program) source(node ast.Node) string {
	c := p.remove(node)
	return p.Text[c.start:c.end]
}

// removeItem deletes one of a comma-separated list of nodes, with a comma.
func removeItem[N ast.Node](p *Program, list []N, i int, extent func(N) ast.Node) change {
	c := p.remove(extent(list[i]))
	if i+1 < len(list) {
		c.end = max(c.end, p.remove(extent(list[i+1])).start)
	} else if i > 0 {
		c.start = min(c.start, p.remove(extent(list[i-1])).end)
	}
	return c
}

func itself[N ast.Node](node N) ast.Node { return node }

func (p *Program) replaceToken(t token.Token, text string) change {
	span := p.scan().TokenSpan(t.Pos.Offset)
	return change{span.Start, span.End, text}
}

// apply makes the edits. Of changes that overlap, the outer or earlier one is made.
func (p *Program) apply(edits ...edit) *Program {
	changes := slices.Concat(edits...)
	slices.SortStableFunc(changes, func(a, b change) int {
		if a.start != b.start {
			return a.start - b.start
		}
		return b.end - a.end
	})
	var text strings.Builder
	done := 0
	for _, c := range changes {
		if c.start < done || c.start == c.end {
			continue
		}
		text.WriteString(p.Text[done:c.start])
		text.WriteString(apart(p, c))
		done = c.end
	}
	text.WriteString(p.Text[done:])
	return p.with(text.String(), p.Options)
}

// apart returns the text of a change, with spaces where it would otherwise join the tokens around it.
func apart(p *Program, c change) string {
	joins := func(a, b byte) bool {
		return isWordByte(a) && isWordByte(b) || strings.IndexByte("+-*/&|<>=", a) >= 0 && strings.IndexByte("+-*/&|<>=", b) >= 0
	}
	before, after := " "+p.Text[max(c.start-1, 0):c.start], p.Text[c.end:min(c.end+1, len(p.Text))]+" "
	text, last := c.text, before[len(before)-1]
	if text != "" {
		if joins(last, text[0]) {
			text = " " + text
		}
		last = text[len(text)-1]
	}
	if joins(last, after[0]) {
		text += " "
	}
	return text
}

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || c-'0' < 10 || (c|0x20)-'a' < 26
}

// lines returns the tokens of each logical line of a file. A directive is a line that starts with #.
func lines(file *preprocess.File) (all [][]token.Token) {
	start := 0
	for i, t := range file.Tokens {
		if t.Flags&token.LineStart != 0 && i > start {
			all, start = append(all, file.Tokens[start:i]), i
		}
	}
	return all
}

// isDirective reports whether a line is a directive, and has that name unless name is empty.
func isDirective(line []token.Token, name string) bool {
	return line[0].Kind == token.Hash && (name == "" || len(line) > 1 && line[1].String() == name)
}
