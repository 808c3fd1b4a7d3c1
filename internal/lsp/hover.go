package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// What a hover shows of a long macro, and of a built-in such as convert_int, which has dozens of overloads.
const (
	maxMacroText = 600
	maxOverloads = 8
)

// A card is a piece of code and some facts about it.
type card struct {
	code  string
	facts []string
}

func (c *card) add(format string, args ...any) {
	c.facts = append(c.facts, fmt.Sprintf(format, args...))
}

// markdown fences the code with more backticks than it holds, so that none of it is taken as markup.
func (c *card) markdown() string {
	fence := "```"
	for strings.Contains(c.code, fence) {
		fence += "`"
	}
	text := fence + "c\n" + c.code + "\n" + fence
	if len(c.facts) > 0 {
		text += "\n\n- " + strings.Join(c.facts, "\n- ")
	}
	return text
}

// describe returns Markdown about a subject, or "" if there is nothing to say.
func describe(s *subject) string {
	c := &card{}
	switch {
	case s.header != nil:
		c.code = s.header.Path
	case s.macro != nil:
		c.macro(s.macro)
	case s.record != nil:
		c.code = s.record.String()
		c.typeFacts(s.record)
	case s.object != nil:
		c.object(s.object, s.call)
	case s.expr != nil:
		c.code = s.expr.Type().Declare(s.span.Text())
		if member, ok := s.expr.(*ast.Member); !ok {
			c.code = "(" + s.expr.Type().String() + ")" + s.span.Text()
		} else if member.Field != nil && isLaidOut(member) {
			c.add("Offset: %s", byteCount(member.Field.Offset))
		}
		c.typeFacts(s.expr.Type())
	default:
		return ""
	}
	return c.markdown()
}

func isLaidOut(member *ast.Member) bool {
	owner := member.X.Type().Decay()
	if owner.Kind == types.Pointer {
		owner = owner.Elem
	}
	return owner.Record != nil && owner.Record.Sized
}

func (c *card) object(o *ast.Object, call *ast.Call) {
	c.code = o.Type.Declare(o.Name.String())
	switch o.Kind {
	case ast.Assumed:
		c.code = o.Name.String()
		c.add("Not declared, so taken as supplied by the host program. Define it in `cllint.toml` to check what depends on it")
	case ast.Builtin:
		c.builtin(o.Builtin, call)
	case ast.Func:
		c.code = signature(o)
	case ast.Typedef:
		c.code = o.Name.String()
		if o.Declarator != nil {
			c.code = "typedef " + o.Type.Resolved().Declare(c.code)
		}
		c.typeFacts(o.Type.Resolved())
	case ast.Constant:
		if o.ValueKnown {
			c.code += fmt.Sprintf(" = %d", o.Value)
		}
	default:
		c.typeFacts(o.Type)
	}
}

// signature spells a function with the names of its parameters.
func signature(function *ast.Object) string {
	if function.Type.Kind != types.Function || function.Declarator == nil {
		return function.Type.Declare(function.Name.String())
	}
	var params []string
	for _, param := range function.Declarator.Params() {
		if o := param.Declarator.Object; o != nil && param.Declarator.Name.IsValid() {
			qualifiers := o.Type.Qualifiers
			qualifiers.Space = types.Unqualified // every parameter is private
			params = append(params, o.Type.With(qualifiers).Declare(o.Name.String()))
		}
	}
	sig := function.Type.Signature
	list := strings.Join(params, ", ")
	if len(params) != len(sig.Params) || len(params) == 0 || sig.Variadic || sig.Open {
		list = sig.ParamList()
	}
	text := sig.Result.Declare(function.Name.String() + "(" + list + ")")
	if function.Kernel {
		return "__kernel " + text
	}
	return text
}

func (c *card) typeFacts(t *types.Type) {
	if t.Kind == types.Unknown {
		c.add("Type: not known, as it depends on something that is not declared")
		return
	}
	if resolved := t.Resolved(); resolved != t {
		c.add("Type: `%s`", resolved.Bare())
	}
	if space := t.Space.String(); space != "" {
		c.add("Address space: `%s`", space)
	}
	if t.Kind == types.Pointer {
		switch space := t.Elem.Space; space {
		case types.Unqualified:
			c.add("Points into: `__private` in OpenCL C 1.2, and the generic address space where there is one")
		case types.UnknownSpace:
			c.add("Points into: an address space that the host program supplies")
		default:
			c.add("Points into: `%s`", space)
		}
	}
	size, sized := t.Size()
	align, aligned := t.Align()
	switch {
	case !sized || !aligned:
	case t.Kind == types.Pointer || t.AddressSized:
		c.add("Size: %s on a 64-bit device", byteCount(size))
	default:
		c.add("Size: %s, aligned to %d", byteCount(size), align)
	}
}

func byteCount(count int64) string {
	if count == 1 {
		return "1 byte"
	}
	return fmt.Sprintf("%d bytes", count)
}

func (c *card) builtin(function *builtins.Function, call *ast.Call) {
	overloads, needs := function.Overloads, function.Needs
	if call != nil && call.Overload != nil {
		overloads, needs = []*builtins.Overload{call.Overload}, call.Overload.Needs
	}
	var lines []string
	for _, overload := range overloads[:min(len(overloads), maxOverloads)] {
		lines = append(lines, overload.Result.Declare(function.Name+"("+overload.ParamList()+")"))
	}
	if c.code = strings.Join(lines, "\n"); c.code == "" {
		c.code = function.Name
	}
	if len(function.Overloads) > max(len(lines), 1) {
		c.add("Built-in function with %d overloads", len(function.Overloads))
	} else {
		c.add("Built-in function")
	}
	if needs.Since != 0 {
		c.add("Needs %s or later", needs.Since)
	}
	if len(needs.Features) > 0 {
		c.add("Needs `%s`", strings.Join(needs.Features, "` or `"))
	}
}

func (c *card) macro(m *macro) {
	var text strings.Builder
	text.WriteString(macroHead(m.Macro))
	for i, t := range m.Body {
		if text.Len() > maxMacroText {
			text.WriteString(" ...")
			break
		}
		if i == 0 || t.Flags&token.SpaceBefore != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.String())
	}
	c.code = "#define " + text.String()
	switch {
	case m.Predefined:
		c.add("Defined by the compiler")
	case m.at.File == nil:
		c.add("Defined by the build options")
	}
}

func macroHead(m *preprocess.Macro) string {
	if !m.Function {
		return m.Name.String()
	}
	var params []string
	for _, param := range m.Params {
		params = append(params, strings.TrimPrefix(param.String(), "__VA_ARGS__"))
	}
	list := strings.Join(params, ", ")
	if m.Variadic {
		list += "..."
	}
	return m.Name.String() + "(" + list + ")"
}

// explain returns Markdown about each rule, once.
func explain(rules []*analyzer.Analyzer) (sections []string) {
	for i, rule := range rules {
		if slices.Index(rules, rule) == i {
			sections = append(sections, fmt.Sprintf("**%s**: %s\n\n%s", rule.Name, rule.Summary, strings.TrimSpace(rule.Doc)))
		}
	}
	return sections
}
