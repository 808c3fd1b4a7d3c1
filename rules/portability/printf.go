package portability

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// PrintfFormat checks calls of printf against OpenCL C's rules for formats.
var PrintfFormat = &analyzer.Analyzer{
	Name:    "printf-format",
	Summary: "a `printf` format that is undefined in OpenCL C, or does not match its arguments",
	Doc: "Each driver formats `printf` itself, so an undefined format prints well on one and gives rubbish, nothing or a crash " +
		"on another. OpenCL C's formats differ from C's:\n\n" +
		"- A vector needs its length and the size of its lanes: `%v4hlf` for `float4`, `%v2hhu` for `uchar2`, `%v8ld` for `long8`.\n" +
		"- There is no `ll`, `L`, `j`, `%n` or `*`, and `z` and `t` came with 3.1. `%ld` takes 64 bits.\n" +
		"- `size_t` has 32 bits on some devices and 64 on others, so cast it.\n" +
		"- `%s` takes only a string literal.\n\n" +
		"`--fix` corrects the length and size in a conversion where the argument's type settles them.",
	Bad:      "__kernel void show(__global const float2 *at)\n{\n    printf(\"%v2f\\n\", at[get_global_id(0)]);\n}\n",
	Good:     "__kernel void show(__global const float2 *at)\n{\n    printf(\"%v2hlf\\n\", at[get_global_id(0)]);\n}\n",
	Reports:  []string{"https://github.com/KhronosGroup/OpenCL-CTS/issues/2039"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      printfFormat,
}

// A conversion is one specification in a format, in its parts: % flags vector size verb.
type conversion struct {
	flags  string // with the width and precision
	vector string // such as v4
	size   string
	verb   string // empty if the format ends first
	offset int    // of the %, in the text of the format's parts
}

func (c conversion) String() string { return "%" + c.flags + c.vector + c.size + c.verb }

// parseFormat splits a format as it is spelled, since no escape sequence belongs in a conversion.
func parseFormat(text string) (conversions []conversion) {
	for at := 0; ; {
		gap := strings.IndexByte(text[at:], '%')
		if gap < 0 {
			return conversions
		}
		c := conversion{offset: at + gap}
		at = c.offset + 1
		take := func(set string) string {
			start := at
			at = len(text) - len(strings.TrimLeft(text[at:], set))
			return text[start:at]
		}
		const digits = "0123456789"
		c.flags = take("-+ #0") + take(digits+".*")
		if c.vector = take("v"); c.vector != "" {
			c.vector += take(digits)
		}
		if c.size = take("hlLjztq"); at < len(text) && text[at] < 0x80 && text[at] != '\\' {
			c.verb, at = text[at:at+1], at+1
		}
		if c.String() != "%%" {
			conversions = append(conversions, c)
		}
	}
}

func printfFormat(pass *analyzer.Pass) any {
	for _, call := range pass.Decl.Info().Calls {
		if f := call.Builtin(); f == nil || f.Class != builtins.Printf || len(call.Args) == 0 {
			continue
		}
		if format, ok := ast.Unparen(call.Args[0]).(*ast.StringLit); ok {
			checkFormat(pass, format, call.Args[1:])
		}
	}
	return nil
}

// content returns what stands between the quotes of a string literal.
func content(part token.Token) string {
	text := part.String()
	return text[strings.IndexByte(text, '"')+1 : len(text)-1]
}

func checkFormat(pass *analyzer.Pass, format *ast.StringLit, args []ast.Expr) {
	var text strings.Builder
	for _, part := range format.Parts {
		if part.Kind != token.StringLit {
			return // the host supplies some of it
		}
		text.WriteString(content(part))
	}
	conversions := parseFormat(text.String())
	for i, c := range conversions {
		d := analyzer.Diagnostic{Range: format.Range()}
		if problem := malformed(c); problem != "" {
			// Drivers disagree on how many arguments it takes, so nothing can be said of the later ones.
			d.Message = fmt.Sprintf("'%s' %s", c, problem)
			pass.Report(d)
			return
		}
		if i == len(args) {
			d.Severity, d.Message = analyzer.Error, fmt.Sprintf("'%s' has no argument, so what it prints is undefined; pass one", c)
			pass.Report(d)
			return
		}
		t := args[i].Type().Decay()
		if name, ok := args[i].(*ast.Ident); ok && name.Object.Kind == ast.Assumed && len(args) < len(conversions) {
			return // the host's macro may stand for several arguments
		}
		problem, right := mismatch(pass.Settings, c, args[i], t)
		if problem == "" {
			continue
		}
		d.Message = fmt.Sprintf("'%s' %s", c, problem)
		if t.Kind != types.Unknown {
			d.Related = []analyzer.Related{{Range: args[i].Range(), Message: fmt.Sprintf("this is '%s'", t.Bare())}}
		}
		if right != c {
			d.Message += fmt.Sprintf("; write '%s'", right)
			d.Fixes = rewrite(pass, format, args[i], c, right)
		}
		pass.Report(d)
	}
	if len(args) > len(conversions) {
		pass.Reportf(args[len(conversions)], "the format has no conversion for '%s', so it is never printed and -Werror refuses the call; add one",
			pass.Map.Quote(args[len(conversions)].Range()))
	}
}

const integerVerbs, floatVerbs = "diouxX", "fFeEgGaA"

// malformed says what is wrong with a conversion whatever its argument, or returns "".
func malformed(c conversion) string {
	switch {
	case !strings.ContainsAny(c.verb, integerVerbs+floatVerbs+"csp"):
		return "is not a conversion in OpenCL C, so what it prints is undefined; for a percent sign, write '%%'"
	case strings.Contains(c.flags, "*"):
		return "takes its width or precision from an argument, which OpenCL C does not provide for; write the number"
	}
	return ""
}

// mismatch says why a conversion is undefined for its argument, and returns the right one, or c if its type does not settle that.
func mismatch(s *analyzer.Settings, c conversion, arg ast.Expr, t *types.Type) (problem string, right conversion) {
	const differs = ", so drivers print different things"
	lane := t.Lane()
	right = c
	known := lane.IsArithmetic() && !isReserved(lane)
	if known && !lane.AddressSized {
		right = conversionFor(c, t)
	}
	isInteger, isFloat := strings.Contains(integerVerbs, c.verb), strings.Contains(floatVerbs, c.verb)
	switch sized := c.size == "z" || c.size == "t"; {
	case sized && s.Std >= target.CL31:
		if !known || lane.AddressSized {
			return "", c
		}
	case sized && lane.AddressSized:
		return fmt.Sprintf("needs OpenCL C 3.1%s; cast the argument to ulong and write '%%lu'", differs), c
	case !slices.Contains([]string{"", "hh", "h", "hl", "l"}, c.size):
		return fmt.Sprintf("has the size '%s', which OpenCL C lacks ('l' takes 64 bits)%s", c.size, differs), right
	case c.vector != "" && c.size == "":
		return "does not give the size of the vector's lanes (hh, h, hl or l)" + differs, right
	case c.vector == "" && c.size == "hl" && t.Kind != types.Vector:
		return "has the size 'hl', which is for vectors alone" + differs, right
	}
	switch {
	case t.Kind == types.Unknown || lane.Kind == types.Unknown || isReserved(lane):
		return "", c
	case c.verb == "s":
		if t.Kind != types.Pointer || t.Elem.Space != types.Constant && t.Elem.Space != types.UnknownSpace && !isLiteralText(arg) {
			return "takes only a string literal in OpenCL C" + differs + "; print the characters with '%c'", c
		}
		return "", c
	case c.verb == "p" && t.Kind == types.Pointer:
		return "", c
	case t.Kind == types.Pointer:
		return fmt.Sprintf("is given a pointer%s; write '%%p', or pass what it points to", differs), c
	case !known:
		return fmt.Sprintf("is given '%s', which printf cannot print; pass its members", t.Bare()), c
	case lane.AddressSized && isInteger:
		if c.size == "l" {
			return "", c // right wherever addresses have 64 bits, which is nearly everywhere
		}
		return fmt.Sprintf("takes 32 bits, but '%s' has 64 on most devices%s; cast the argument to uint", t.Bare(), differs), c
	case lane.IsFloat() != isFloat || c.verb == "p" || c.vector != right.vector || !fits(c, right):
		return fmt.Sprintf("does not match its argument, which is '%s'%s", t.Bare(), differs), right
	}
	return "", c
}

func isLiteralText(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.Conditional:
		return x.Then != nil && isLiteralText(x.Then) && isLiteralText(x.Else)
	case *ast.StringLit:
		return true
	}
	return false
}

// fits reports whether the size of c suits the argument for which right is right. Scalars are promoted.
func fits(c, right conversion) bool {
	if c.vector != "" {
		return c.size == right.size
	}
	return strings.Contains(floatVerbs, c.verb) || (c.size == "l") == (right.size == "l")
}

// conversionFor returns the conversion most like c that suits a scalar or vector.
func conversionFor(c conversion, t *types.Type) conversion {
	lane := t.Lane()
	c.vector, c.size = "", ""
	bytes, _ := lane.Size()
	if t.Kind == types.Vector {
		c.vector, c.size = "v"+strconv.FormatInt(t.Len, 10), [...]string{1: "hh", 2: "h", 4: "hl", 8: "l"}[bytes]
	} else if lane.IsInteger() && bytes == 8 {
		c.size = "l"
	}
	switch {
	case lane.IsFloat() && !strings.Contains(floatVerbs, c.verb):
		c.verb = "f"
	case lane.IsFloat() || strings.Contains(integerVerbs, c.verb) || c.verb == "c" && c.size == "":
	case lane.IsUnsigned():
		c.verb = "u"
	default:
		c.verb = "d"
	}
	return c
}

// rewrite returns a fix that replaces a conversion. It is safe if it keeps the verb and no other branch can give the
// argument another type.
func rewrite(pass *analyzer.Pass, format *ast.StringLit, arg ast.Expr, c, right conversion) []analyzer.SuggestedFix {
	offset := c.offset
	for _, part := range format.Parts {
		if length := len(content(part)); offset >= length {
			offset -= length
			continue
		}
		span, ok := pass.Map.Editable(part.Range())
		if !ok || span.Text() != part.String() || !strings.HasPrefix(content(part)[offset:], c.String()) {
			break
		}
		span.Start += strings.IndexByte(part.String(), '"') + 1 + offset
		span.End = span.Start + len(c.String())
		return []analyzer.SuggestedFix{{
			Message: fmt.Sprintf("write '%s'", right),
			Edits:   []analyzer.Edit{{Span: span, NewText: right.String()}},
			Unsafe:  right.verb != c.verb || mayVary(pass, arg),
		}}
	}
	return nil
}

// mayVary reports whether an argument's type may come from a typedef or macro, which another build may define otherwise.
func mayVary(pass *analyzer.Pass, arg ast.Expr) (varies bool) {
	ast.Inspect(arg, func(node ast.Node) bool {
		var s *ast.Specifiers
		switch x := node.(type) {
		case *ast.Specifiers:
			s = x
		case *ast.Ident:
			s = x.Object.Specifiers
		}
		if s != nil {
			fromMacro := func(t token.Token) bool { return t.IsValid() && len(pass.Map.Expansions(t.Pos)) > 0 }
			varies = varies || s.TypeName.IsValid() && builtins.LookupType(s.TypeName.String()) == nil || s.Record != nil || fromMacro(s.TypeName) ||
				slices.ContainsFunc(s.Keywords, func(t token.Token) bool { return t.Kind.IsBasicType() && fromMacro(t) }) ||
				len(pass.Map.Branches(s.First)) > len(pass.Map.Branches(arg.Range().First))
		}
		return !varies
	})
	return varies
}
