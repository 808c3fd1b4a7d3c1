package preprocess

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cllint/cllint/analyzer/token"
)

// A Macro is one #define.
type Macro struct {
	Name     token.Name
	Pos      token.Pos // of the name
	Function bool
	Variadic bool
	Params   []token.Name
	Body     []token.Token // the positions have no origin: they lie in the file of Pos
	// Predefined marks a macro of the compiler's, as against one from the source or the build options.
	Predefined bool

	file *File
	// paramOf holds for each token of the body the index of the parameter that it names, or -1.
	// It is nil if the body is used as it stands.
	paramOf       []int16
	conditionOnly bool
	dynamic       bool // the preprocessor works out its value, as for __LINE__
}

var (
	nameDefined = token.Intern("defined")
	nameVaArgs  = token.Intern("__VA_ARGS__")
	nameVaOpt   = token.Intern("__VA_OPT__")
)

// maxParams is far above the 127 that C promises, and keeps the search for a parameter cheap.
const maxParams = 1024

func numberToken(value int, pos token.Pos) token.Token {
	t := makeToken(token.Number, strconv.Itoa(value))
	t.Pos = pos
	return t
}

func mistakeAt(t token.Token, format string, args ...any) *fileError {
	return &fileError{t.Pos.Offset, fmt.Sprintf(format, args...)}
}

func parseMacro(file *File, d *directive) (*Macro, *fileError) {
	if mistake := d.needsName(); mistake != nil {
		return nil, mistake
	}
	name := d.args[0]
	if name.Name == nameDefined {
		return nil, mistakeAt(name, "'defined' cannot be the name of a macro")
	}
	m := &Macro{Name: name.Name, Pos: name.Pos, Body: d.args[1:], file: file}
	if len(m.Body) > 0 && m.Body[0].Kind == token.LParen && m.Body[0].Flags&token.SpaceBefore == 0 {
		if mistake := m.parseParams(); mistake != nil {
			return nil, mistake
		}
	}
	if !m.Function && !slices.ContainsFunc(m.Body, func(t token.Token) bool { return t.Kind == token.HashHash }) {
		return m, nil
	}
	m.paramOf = make([]int16, len(m.Body))
	for i, t := range slices.Backward(m.Body) {
		m.paramOf[i] = int16(slices.Index(m.Params, t.Name))
		last := i == len(m.Body)-1
		if t.Kind == token.HashHash && (i == 0 || last) {
			return nil, mistakeAt(t, "'##' needs a token on each side")
		}
		if t.Kind == token.Hash && m.Function && (last || m.paramOf[i+1] < 0) {
			return nil, mistakeAt(t, "'#' in a macro must be followed by one of its parameters; for a pragma, write _Pragma(\"...\")")
		}
	}
	return m, nil
}

// parseParams takes the parameter list off the start of the body.
func (m *Macro) parseParams() *fileError {
	m.Function = true
	end := slices.IndexFunc(m.Body, func(t token.Token) bool { return t.Kind == token.RParen })
	if end < 0 {
		return mistakeAt(m.Body[0], "the parameter list of macro '%s' is never closed; add ')'", m.Name)
	}
	list := m.Body[1 : end+1]
	for m.Body = m.Body[end+1:]; len(list) > 1 || len(m.Params) > 0; list = list[2:] {
		switch t := list[0]; {
		case t.Kind == token.Ellipsis:
			m.Params, m.Variadic = append(m.Params, nameVaArgs), true
		case !t.Kind.IsWord():
			return mistakeAt(t, "expected the name of a parameter of macro '%s', but found '%s'", m.Name, t)
		case slices.Contains(m.Params, t.Name):
			return mistakeAt(t, "macro '%s' has two parameters named '%s'", m.Name, t)
		case len(m.Params) == maxParams:
			return mistakeAt(t, "macro '%s' has more than %d parameters", m.Name, maxParams)
		default:
			m.Params = append(m.Params, t.Name)
			if list[1].Kind == token.Ellipsis {
				m.Variadic, list = true, list[1:]
			}
		}
		if len(list) == 2 {
			break
		}
		if list[1].Kind != token.Comma || m.Variadic {
			return mistakeAt(list[1], "expected ',' or ')' in the parameters of macro '%s', but found '%s'", m.Name, list[1])
		}
	}
	return nil
}
