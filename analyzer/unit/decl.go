package unit

import (
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/parser"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
)

// A Decl is one file-scope declaration or function definition. Units that share a header share its Decls.
type Decl struct {
	// Tokens holds all of it, preprocessed.
	Tokens []token.Token
	// Function is the function that it defines, or nil. Reading it does not parse the body.
	Function *ast.Object
	// File is the file that holds it, or the call of the macro that makes it.
	File *preprocess.File
	Part *Part
	// Fingerprint is equal for two declarations with the same tokens, place and guards, whose names mean the same.
	Fingerprint uint64

	item     parser.Item
	view     check.View
	info     *check.Info
	overload *Decl // the previous definition of the same name
	callees  []*ast.Object
	loading  once

	memoLock sync.Mutex
	memos    []*memo
}

// A once runs something once, and repeats its panic for every caller.
type once struct {
	sync.Once
	failure error
}

func (o *once) do(work func()) {
	o.Do(func() {
		defer func() { o.failure = Recovered(recover()) }()
		work()
	})
	if o.failure != nil {
		panic(o.failure)
	}
}

func (d *Decl) load() {
	d.loading.do(func() {
		if function, ok := d.item.Node.(*ast.Function); ok {
			d.loadBody(function)
		}
		d.dropEchoes()
	})
}

func (d *Decl) loadBody(function *ast.Function) {
	var report parser.Report
	function.Body, report = parser.Body(&d.item, d.Part.parsing(d.view.Lookup))
	d.item.Errors = append(d.item.Errors, report.Errors...)
	d.item.Assumed = append(d.item.Assumed, report.Assumed...)
	d.item.Unfinished = report.Unfinished
	d.item.Statements += report.Statements
	d.item.Skipped += report.Skipped
	d.info = d.view.Body(function, d.info)
	seen := map[*ast.Object]bool{}
	for _, call := range d.info.Calls {
		if call.Callee != nil && call.Callee.Kind == ast.Func && !seen[call.Callee] {
			d.callees, seen[call.Callee] = append(d.callees, call.Callee), true
		}
	}
}

// dropEchoes removes the errors that may only follow from an earlier mistake.
func (d *Decl) dropEchoes() {
	damaged := len(d.Part.Damaged) > 0 && slices.ContainsFunc(d.Tokens, func(t token.Token) bool {
		return t.Flags&token.NoExpand != 0 && slices.Contains(d.Part.Damaged, t.Pos)
	})
	// An open comment or #if is reported by itself, and the last declaration before it is bound to lack its end.
	cut := d.File.CutShort && len(d.item.Errors) > 0 && d == d.Part.Decls[len(d.Part.Decls)-1]
	if damaged = damaged || cut; damaged {
		d.item.Errors = nil
	}
	if damaged || d.item.Guessed && len(d.item.Errors) > 0 {
		d.info.Errors, d.info.Assumed = nil, nil
	}
	if d.item.Guessed {
		d.info.Assumed = slices.DeleteFunc(d.info.Assumed, func(t token.Token) bool { return t.Name == d.Function.Name })
	}
	d.info.Assumed = append(d.info.Assumed, d.item.Assumed...)
}

// Syntax returns the checked tree. A function's body is parsed and checked on first use.
func (d *Decl) Syntax() ast.Stmt {
	d.load()
	return d.item.Node
}

// Body returns the checked body of a function, or nil for any other declaration.
func (d *Decl) Body() *ast.Block {
	if function, ok := d.Syntax().(*ast.Function); ok {
		return function.Body
	}
	return nil
}

// Info returns what the checker found, in a function's body too.
func (d *Decl) Info() *check.Info {
	d.load()
	return d.info
}

// SyntaxErrors returns the parser's errors, in a function's body too.
func (d *Decl) SyntaxErrors() []token.Error {
	d.load()
	return d.item.Errors
}

// IsUnfinished reports whether the token at pos is in a statement that lacks its semicolon, and so may be half typed.
func (d *Decl) IsUnfinished(pos token.Pos) bool {
	d.load()
	return d.item.Unfinished[pos]
}

// Statements returns how many statements and declarations it holds, the skipped ones included.
func (d *Decl) Statements() int {
	d.load()
	return d.item.Statements
}

// Skipped returns how many statements could not be parsed.
func (d *Decl) Skipped() int {
	d.load()
	return d.item.Skipped
}

// Range returns its first and last token, without parsing a body.
func (d *Decl) Range() token.Range {
	return token.Range{First: d.Tokens[0].Pos, Last: d.Tokens[len(d.Tokens)-1].Pos}
}

func (d *Decl) called() []*ast.Object {
	d.load()
	return d.callees
}

type memo struct {
	once
	key, value any
}

// Memo returns the value kept under key, which compute gives the first time.
func (d *Decl) Memo(key any, compute func() any) any {
	d.memoLock.Lock()
	i := slices.IndexFunc(d.memos, func(m *memo) bool { return m.key == key })
	if i < 0 {
		i, d.memos = len(d.memos), append(d.memos, &memo{key: key})
	}
	m := d.memos[i]
	d.memoLock.Unlock()
	m.do(func() { m.value = compute() })
	return m.value
}
