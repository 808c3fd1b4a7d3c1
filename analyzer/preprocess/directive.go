package preprocess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/internal/spell"
)

type directiveKind uint8

const (
	hashUnknown directiveKind = iota
	hashIgnored
	hashIf
	hashElif
	hashElse
	hashEndif
	hashDefine
	hashUndef
	hashInclude
	hashPragma
	hashError
	hashLine
)

// A directive is one line that starts with #. What does not depend on other macros is worked out once, when scanning.
type directive struct {
	kind       directiveKind
	start, end int32 // its tokens are Tokens[start:end]
	// next is the index of the directive that ends the branch which this one opens.
	next   int32
	word   token.Token   // the directive's name
	args   []token.Token // what follows the name
	within *Branch       // the branch that it stands in
	opens  *Branch
	macro  *Macro
	// mistake is what is wrong with the directive, which matters only if its branch is taken.
	mistake *fileError
}

func kindOfDirective(word token.Token) directiveKind {
	switch word.String() {
	case "if", "ifdef", "ifndef":
		return hashIf
	case "elif", "elifdef", "elifndef":
		return hashElif
	case "else":
		return hashElse
	case "endif":
		return hashEndif
	case "define":
		return hashDefine
	case "undef":
		return hashUndef
	case "include", "include_next", "import":
		return hashInclude
	case "pragma":
		return hashPragma
	case "error":
		return hashError
	case "line":
		return hashLine
	case "warning", "ident", "sccs":
		return hashIgnored
	}
	if word.Kind == token.Number { // a line marker in a preprocessor's output
		return hashIgnored
	}
	return hashUnknown
}

// indexDirectives parses the directives that begin at these tokens, and matches up the conditionals.
func (f *File) indexDirectives(hashes []int32) {
	f.directives = make([]directive, len(hashes))
	var open []*directive
	for i, start := range hashes {
		d := &f.directives[i]
		d.start, d.end, d.kind = start, start+1, hashIgnored
		for f.Tokens[d.end].Flags&token.LineStart == 0 {
			d.end++
		}
		if d.end > start+1 {
			d.word, d.args = f.Tokens[start+1], f.Tokens[start+2:d.end:d.end]
			d.kind = kindOfDirective(d.word)
		}
		if len(open) > 0 {
			d.within = open[len(open)-1].opens
		}
		switch d.kind {
		case hashIf:
			if open = append(open, d); len(open) > source.MaxNesting {
				panic(&source.LimitError{What: "the nesting of conditionals", Limit: source.MaxNesting})
			}
			f.openBranch(d, nil)
		case hashElif, hashElse, hashEndif:
			open = f.closeBranch(open, i)
		case hashDefine:
			d.macro, d.mistake = parseMacro(f, d)
			f.steers = f.steers || d.macro != nil && d.macro.Name.Kind() != token.Ident
		case hashUndef:
			d.mistake = d.needsName()
		case hashError:
			f.steers = true
		case hashUnknown:
			known := strings.Fields("define undef include if ifdef ifndef elif else endif pragma error")
			d.mistake = mistakeAt(d.word, "'#%s' is not a preprocessor directive; %s", d.word, spell.Hint(d.word.String(), known, "remove it"))
		}
	}
	for _, d := range open {
		d.next, d.opens.End, f.CutShort = int32(len(f.directives)), uint32(len(f.Text)), true
		f.errors = append(f.errors, fileError{d.word.Pos.Offset, fmt.Sprintf("this '#%s' has no '#endif'", d.word)})
	}
	f.markIncludeGuard()
	f.measureBranches()
	f.markForeign()
}

func (d *directive) needsName() *fileError {
	if len(d.args) == 0 || !d.args[0].Kind.IsWord() {
		return &fileError{d.word.Pos.Offset, fmt.Sprintf("'#%s' needs the name of a macro", d.word)}
	}
	return nil
}

func (f *File) openBranch(d *directive, previous *Branch) {
	d.opens = &Branch{File: f, Index: len(f.Branches), Parent: d.within, Previous: previous, Start: f.Tokens[d.start].Pos.Offset}
	f.Branches = append(f.Branches, d.opens)
	switch word := d.word.String(); word {
	case "else":
	case "if", "elif":
		d.opens.condition = d.args
		if len(d.args) == 0 {
			d.mistake = &fileError{d.word.Pos.Offset, fmt.Sprintf("'#%s' needs a condition", word)}
		}
	default:
		if d.mistake = d.needsName(); d.mistake == nil {
			d.opens.condition = definedTest(d.args[0], word == "ifndef" || word == "elifndef")
		}
	}
	if d.mistake != nil {
		d.opens.condition = []token.Token{numberToken(0, d.word.Pos)}
	}
}

// definedTest returns the condition that #ifdef or #ifndef stands for.
func definedTest(name token.Token, negated bool) []token.Token {
	punctuator := func(kind token.Kind) token.Token {
		return token.Token{Kind: kind, Name: token.Name(kind), Pos: name.Pos}
	}
	name.Flags = 0
	test := []token.Token{
		punctuator(token.Not), {Kind: token.Ident, Name: nameDefined, Pos: name.Pos}, punctuator(token.LParen), name, punctuator(token.RParen),
	}
	if negated {
		return test
	}
	return test[1:]
}

// closeBranch handles the #elif, #else or #endif with index i, and returns the directives whose branches stay open.
func (f *File) closeBranch(open []*directive, i int) []*directive {
	d, last := &f.directives[i], len(open)-1
	problem := ""
	switch {
	case last < 0:
		problem = "has no '#if'"
	case open[last].kind == hashElse && d.kind != hashEndif:
		problem = "comes after the '#else' of its '#if'"
	}
	if problem != "" {
		f.errors = append(f.errors, fileError{d.word.Pos.Offset, fmt.Sprintf("this '#%s' %s", d.word, problem)})
		d.kind = hashIgnored
		return open
	}
	opener := open[last]
	opener.next, opener.opens.End, d.within = int32(i), f.Tokens[d.start].Pos.Offset, opener.within
	if d.kind == hashEndif {
		return open[:last]
	}
	f.openBranch(d, opener.opens)
	open[last] = d
	return open
}

// markIncludeGuard recognises a file that lies wholly in #ifndef X and begins by defining X.
func (f *File) markIncludeGuard() {
	ds := f.directives
	first := slices.IndexFunc(ds, func(d directive) bool { return d.kind != hashPragma })
	if first < 0 || len(ds) < first+3 {
		return
	}
	guard, define, end := &ds[first], &ds[first+1], &ds[len(ds)-1]
	if guard.kind != hashIf || int(guard.next) != len(ds)-1 || end.kind != hashEndif || int(end.end) != len(f.Tokens)-1 ||
		define.macro == nil || first == 0 && guard.start != 0 {
		return
	}
	names, condition := guard.opens.Names(), guard.opens.condition
	guard.opens.IncludeGuard = len(names) == 1 && names[0] == define.macro.Name && condition[0].Kind == token.Not
	if guard.opens.IncludeGuard && first == 0 && len(condition) > 2 && len(condition) <= 5 && condition[1].Name == nameDefined && condition[len(condition)-1].Kind != token.Number {
		f.guard = names[0]
	}
}

// measureBranches counts the lines that stand directly in each branch.
func (f *File) measureBranches() {
	for i := range f.directives {
		if d := &f.directives[i]; d.within != nil && hashDefine <= d.kind && d.kind <= hashInclude {
			d.within.Lines++
		} else if d.within != nil && d.kind == hashError && !d.within.IncludeGuard {
			d.within.Refuses = true
		}
		if b, text := f.textAfter(i); b != nil && !b.IncludeGuard {
			for j := range text {
				b.Lines += int(text[j].Flags & token.LineStart / token.LineStart)
			}
		}
	}
}

// textAfter returns the tokens between the directive with index i and the next, and the branch that they stand in.
func (f *File) textAfter(i int) (*Branch, []token.Token) {
	d, end := &f.directives[i], int32(len(f.Tokens)-1)
	if i+1 < len(f.directives) {
		end = f.directives[i+1].start
	}
	return cmp.Or(d.opens, d.within), f.Tokens[d.end:end]
}
