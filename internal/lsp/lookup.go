package lsp

import (
	"slices"
	"sort"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// A subject is what a place in a document stands for. At most one of the fields after unit is set.
type subject struct {
	span source.Span // of the word itself
	unit *unit.Unit

	object *ast.Object
	call   *ast.Call // of object, where it is called
	expr   ast.Expr  // a member, some lanes or a literal
	record *types.Type
	label  *ast.Label
	macro  *macro
	header *preprocess.File
}

// A macro is a definition with the place of its name, which has no File if the compiler or the options define it.
type macro struct {
	*preprocess.Macro
	at source.Span
}

// A word is the token under the cursor.
type word struct {
	token.Token
	span source.Span
}

// lookUp finds what the token at offset stands for, in the first of the units that knows. It may return nil.
func lookUp(units []*unit.Unit, file *preprocess.File, offset int) *subject {
	for _, u := range units {
		for _, include := range u.Includes() {
			if span := u.Map.Span(include.Range); include.File != nil && covers(span, file.Path, offset) {
				return &subject{span: span, unit: u, header: include.File}
			}
		}
	}
	w, ok := wordAt(file, offset)
	if !ok {
		return nil
	}
	// From the surest answer to the best guess, which serves in directives and in code that could not be parsed.
	for _, find := range []func(*unit.Unit) *subject{w.inTree, w.asExpansion, w.asMacro, w.byName} {
		for _, u := range units {
			if found := find(u); found != nil {
				found.span, found.unit = w.span, u
				return found
			}
		}
	}
	return nil
}

func covers(span source.Span, path string, offset int) bool {
	return span.File != nil && span.File.Path == path && span.Start <= offset && offset <= span.End
}

// wordAt returns the name or constant that holds offset, or that ends there.
func wordAt(file *preprocess.File, offset int) (word, bool) {
	after := sort.Search(len(file.Tokens), func(i int) bool { return int(file.Tokens[i].Pos.Offset) > offset })
	for _, t := range slices.Backward(file.Tokens[max(after-2, 0):after]) {
		if t.Kind.IsWord() || t.Kind == token.Number || t.Kind == token.CharLit {
			span := file.TokenSpan(t.Pos.Offset)
			return word{t, span}, offset <= span.End
		}
	}
	return word{}, false
}

// isAt reports whether w spells the unit's token at pos.
func (w word) isAt(u *unit.Unit, pos token.Pos) bool {
	return pos.IsValid() && pos.Offset == w.Pos.Offset && w.span.Contains(u.Map.Span(pos.Range()))
}

// extent returns the text of a node or a range, with the whole of each macro call that it comes from.
func extent(u *unit.Unit, node ast.Node) source.Span { return u.Map.Span(u.Map.UseSite(node.Range())) }

// enclosing returns the declarations in whose text w stands. One macro call may make several.
func (w word) enclosing(u *unit.Unit) (decls []*unit.Decl) {
	for _, d := range u.Decls() {
		if d.File.Path == w.span.File.Path && extent(u, d).Contains(w.span) {
			decls = append(decls, d)
		}
	}
	return decls
}

// inTree finds w among the checked code. In a macro's body it means what it does in the first expansion.
func (w word) inTree(u *unit.Unit) (found *subject) {
	for _, d := range u.Decls() {
		if !slices.ContainsFunc(d.Tokens, func(t token.Token) bool { return t.Name == w.Name && w.isAt(u, t.Pos) }) {
			continue
		}
		ast.Inspect(d.Syntax(), func(node ast.Node) bool {
			if found == nil {
				found = w.inNode(u, d, node)
			}
			return found == nil
		})
		if found != nil {
			break
		}
	}
	return found
}

func (w word) inNode(u *unit.Unit, d *unit.Decl, node ast.Node) *subject {
	switch n := node.(type) {
	case *ast.Call:
		if name, ok := n.Fun.(*ast.Ident); ok && name.Object != nil && w.isAt(u, name.Pos) {
			if n.Callee != nil {
				return &subject{object: n.Callee, call: n}
			}
		}
	case *ast.Ident:
		if n.Object != nil && w.isAt(u, n.Pos) {
			return &subject{object: n.Object}
		}
	case *ast.Declarator:
		if n.Object != nil && w.isAt(u, n.Name.Pos) {
			return &subject{object: n.Object}
		}
	case *ast.Member:
		if n.Type() != nil && w.isAt(u, n.Name.Pos) {
			return &subject{expr: n}
		}
	case *ast.Literal:
		if n.Type() != nil && w.isAt(u, n.Pos) {
			return &subject{expr: n}
		}
	case *ast.Specifiers:
		if n.Type != nil && (n.Record != nil && w.isAt(u, n.Record.Tag.Pos) || n.Enum != nil && w.isAt(u, n.Enum.Tag.Pos)) {
			return &subject{record: n.Type.Bare()}
		}
		if w.isAt(u, n.TypeName.Pos) || slices.ContainsFunc(n.Assumed, func(t token.Token) bool { return w.isAt(u, t.Pos) }) {
			if found := w.byName(u); found != nil {
				return found
			}
			return &subject{object: &ast.Object{Kind: ast.Assumed, Name: w.Name, Type: types.Basic(types.Unknown)}}
		}
	case *ast.Jump:
		if w.isAt(u, n.Label.Pos) {
			return w.labelIn(d)
		}
	}
	return nil
}

func (w word) labelIn(d *unit.Decl) (found *subject) {
	ast.Inspect(d.Syntax(), func(node ast.Node) bool {
		if label, ok := node.(*ast.Label); ok && label.Name.Name == w.Name {
			found = &subject{label: label}
		}
		return found == nil
	})
	return found
}

// asExpansion finds the definition that was in force at w, which matters for a macro that is defined several times.
func (w word) asExpansion(u *unit.Unit) *subject {
	for _, d := range w.enclosing(u) {
		var last token.Origin
		for _, t := range d.Tokens {
			if t.Pos.Origin == last {
				continue
			}
			last = t.Pos.Origin
			for _, expansion := range u.Map.Expansions(t.Pos) {
				if expansion.Macro.Name == w.Name && w.isAt(u, expansion.Call.First) {
					return &subject{macro: placed(u, expansion.Macro)}
				}
			}
		}
	}
	return nil
}

func placed(u *unit.Unit, m *preprocess.Macro) *macro {
	if at := u.Map.Span(m.Pos.Range()); m.Pos.IsValid() && !at.File.Virtual {
		return &macro{m, at}
	}
	return &macro{Macro: m}
}

// asMacro finds a macro that left no token: in a directive, in an untaken branch, or one that is empty.
func (w word) asMacro(u *unit.Unit) *subject {
	if !w.Kind.IsWord() {
		return nil
	}
	var best *macro
	if m := u.Map.Macro(w.Name); m != nil {
		best = placed(u, m)
	}
	for _, file := range u.Map.Files() {
		for _, m := range file.Definitions() {
			if m.Name != w.Name || file.Virtual {
				continue
			}
			candidate := &macro{m, file.TokenSpan(m.Pos.Offset)}
			if w.span.Contains(candidate.at) {
				return &subject{macro: candidate}
			}
			if best == nil {
				best = candidate
			}
		}
	}
	if best == nil {
		return nil
	}
	return &subject{macro: best}
}

// byName takes the nearest declaration before w in the blocks around it, or else the one at file scope.
func (w word) byName(u *unit.Unit) *subject {
	if w.Kind != token.Ident {
		return nil
	}
	object := u.Lookup(w.Name)
	for _, d := range w.enclosing(u) {
		ast.Inspect(d.Syntax(), func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.Block, *ast.Loop:
				return extent(u, n).Contains(w.span)
			case *ast.Declarator:
				if n.Name.Name == w.Name && n.Object != nil && n.Object.Kind != ast.Field && extent(u, n.Name).Start <= w.span.Start {
					object = n.Object
				}
			}
			return true
		})
	}
	if object == nil {
		return nil
	}
	return &subject{object: object}
}

// definition returns where the subject is defined. It has no File if that is not in the user's code.
func (s *subject) definition() source.Span {
	var pos token.Pos
	switch {
	case s.header != nil:
		return source.Span{File: s.header.File}
	case s.macro != nil:
		return s.macro.at
	case s.label != nil:
		pos = s.label.Name.Pos
	case s.record != nil && s.record.Record != nil:
		pos = s.record.Record.Pos
	case s.object != nil:
		pos = s.object.Pos()
		if s.object.Kind == ast.Func {
			if d := s.unit.Definition(s.object); d != nil {
				pos = d.Function.Pos()
			}
		}
	default:
		if member, ok := s.expr.(*ast.Member); ok && member.Field != nil {
			pos = member.Field.Pos
		}
	}
	if !pos.IsValid() {
		return source.Span{}
	}
	return s.unit.Map.Span(pos.Range())
}
