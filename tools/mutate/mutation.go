//go:build tools

package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
)

// A site is one token of code in a file, outside directives.
type site struct {
	token.Token
	start, end int
}

// An edit replaces the sites from first to last with text.
type edit struct {
	first, last int
	text        string
}

// A mutator makes one kind of change at a site, or reports that it does not apply there.
type mutator struct {
	name  string
	apply func(r *rand.Rand, sites []site, i int) (edit, bool)
}

var mutators = []mutator{
	{"type", changeType}, {"qualifier", changeQualifier}, {"swizzle", changeSwizzle}, {"argument", changeArgument},
	{"operator", changeOperator}, {"operand", changeOperand}, {"dropped token", dropToken},
}

func pick(r *rand.Rand, words string) string {
	list := strings.Fields(words)
	return list[r.IntN(len(list))]
}

func isType(s site) bool {
	return s.Kind.IsBasicType() || s.Kind == token.Ident && builtins.LookupType(s.String()) != nil
}

func changeType(r *rand.Rand, sites []site, i int) (edit, bool) {
	text := pick(r, "char uchar short ushort int uint long ulong float double")
	switch r.IntN(8) {
	case 0:
		text = pick(r, "void bool size_t half image2d_t sampler_t event_t")
	case 1:
		text = sites[i].String() + "*"
	case 2, 3, 4:
		text += pick(r, "2 3 4 4 8 16")
	}
	return edit{i, i, text}, isType(sites[i])
}

func changeQualifier(r *rand.Rand, sites []site, i int) (edit, bool) {
	s := sites[i]
	text := pick(r, "__global __local __constant __private const const volatile restrict static extern __read_only __write_only __kernel inline")
	switch {
	case isType(s) && r.IntN(3) == 0:
		return edit{i, i, text + " " + s.String()}, true
	case r.IntN(3) == 0:
		text = ""
	}
	return edit{i, i, text}, s.Kind.IsQualifier() || token.Extern <= s.Kind && s.Kind <= token.Kernel
}

func changeSwizzle(r *rand.Rand, sites []site, i int) (edit, bool) {
	text := pick(r, "x y z w xy xx zw xyz wzyx xyzwx s0 s3 s7 sf s01 s0123 s01234567 xs0 lo hi even odd")
	if sites[i].Kind != token.Ident {
		return edit{}, false
	}
	if i > 0 && sites[i-1].Kind == token.Dot {
		return edit{i, i, text}, true
	}
	return edit{i, i, sites[i].String() + "." + text}, r.IntN(20) == 0
}

// changeArgument drops, adds or replaces the argument or parameter that follows a comma or a call's parenthesis.
func changeArgument(r *rand.Rand, sites []site, i int) (edit, bool) {
	opens := sites[i].Kind == token.LParen && i > 0 && sites[i-1].Kind == token.Ident
	if !opens && sites[i].Kind != token.Comma {
		return edit{}, false
	}
	last := i
	for depth := 0; ; last++ {
		if last+1 == len(sites) {
			return edit{}, false
		}
		switch kind := sites[last+1].Kind; {
		case kind == token.LParen || kind == token.LBracket:
			depth++
		case kind == token.Semicolon || kind == token.LBrace || kind == token.RBrace:
			return edit{}, false
		case depth > 0 && (kind == token.RParen || kind == token.RBracket):
			depth--
		case depth == 0 && (kind == token.Comma || kind == token.RParen):
			switch value := someValue(r, sites, i); r.IntN(4) {
			case 0:
				return edit{i, last, ""}, !opens
			case 1:
				return edit{i, i, sites[i].String() + value + ","}, true
			default:
				return edit{i, last, sites[i].String() + value}, true
			}
		}
	}
}

// someValue returns a literal, or a name that stands near a site.
func someValue(r *rand.Rand, sites []site, i int) string {
	near := slices.DeleteFunc(slices.Clone(sites[max(0, i-60):i]), func(s site) bool { return s.Kind != token.Ident || isType(s) })
	if len(near) == 0 || r.IntN(2) == 0 {
		return pick(r, `0 1 1u 2L 3UL 0.5f 0.5 'a' "s" true (float4)(1.0f) (int2)(1,2) (uchar)1 get_global_id(0)`)
	}
	return pick(r, "+ + + + & *")[:r.IntN(4)/3] + near[r.IntN(len(near))].String()
}

func changeOperator(r *rand.Rand, sites []site, i int) (edit, bool) {
	switch kind := sites[i].Kind; {
	case kind == token.Dot:
		return edit{i, i, "->"}, r.IntN(4) == 0
	case kind == token.Arrow:
		return edit{i, i, "."}, true
	case token.Inc <= kind && kind <= token.Tilde:
		return edit{i, i, pick(r, "++ -- ! ~ - * &")}, true
	case kind.IsAssignment():
		return edit{i, i, pick(r, "= += -= *= /= %= <<= &= |= ==")}, true
	default:
		return edit{i, i, pick(r, "+ - * / % << >> < >= == != & ^ | && || =")}, token.Star <= kind && kind <= token.OrOr
	}
}

func changeOperand(r *rand.Rand, sites []site, i int) (edit, bool) {
	if s := sites[i]; s.Kind != token.Number && (s.Kind != token.Ident || isType(s)) {
		return edit{}, false
	}
	return edit{i, i, someValue(r, sites, i)}, true
}

func dropToken(_ *rand.Rand, _ []site, i int) (edit, bool) { return edit{i, i, ""}, true }
