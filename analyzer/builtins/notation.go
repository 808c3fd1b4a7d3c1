package builtins

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

// The tables have three kinds of line:
//
//	[Class] terms                 a heading, whose terms hold until the next heading
//	name name ...                 the functions that the following signatures belong to; a name may recur
//	    result(params) terms      a signature, after a tab; or "custom terms"
//
// The terms are a version (2.0), the macros of features, and the ranges of the variables: T=int,uint or a named set
// for the lane type, and N=2,4 for the lanes. A signature's terms replace its heading's.
//
// In a type, T is the lane type, S and U the signed and unsigned integer as wide, W the integer twice as wide and A the
// atomic type. N after a scalar makes it a vector, and so does M, which ranges over 2, 4, 8 and 16 by itself.
// a|b gives an overload for each, and a last parameter that ends in ? may be left out.
//
// In a name, # stands for the digits of N, ~ for an optional rounding mode, and :type fixes T.

// terms are the variables' ranges and the requirement of a signature.
type terms struct {
	kinds []types.Kind
	lanes []int64
	needs Requirement
}

var (
	numbers = []types.Kind{
		types.Char, types.UChar, types.Short, types.UShort, types.Int, types.UInt, types.Long, types.ULong,
		types.Half, types.Float, types.Double,
	}
	allLanes  = []int64{1, 2, 3, 4, 8, 16}
	maskLanes = []int64{2, 4, 8, 16}
)

func parseKinds(list string) (kinds []types.Kind) {
	switch list {
	case "number":
		return numbers
	case "integer":
		return numbers[:8]
	case "real":
		return numbers[8:]
	case "narrow":
		return numbers[:4]
	case "wide":
		return numbers[4:]
	}
	for name := range strings.SplitSeq(list, ",") {
		kinds = append(kinds, tableType(name).Kind)
	}
	return kinds
}

func parseLanes(list string) (lanes []int64) {
	if list == "vector" {
		return allLanes[1:]
	}
	for digits := range strings.SplitSeq(list, ",") {
		count, _ := strconv.ParseInt(digits, 10, 64)
		lanes = append(lanes, count)
	}
	return lanes
}

// with returns t amended by the terms in text.
func (t terms) with(text string) terms {
	var features []string
	for term := range strings.FieldsSeq(text) {
		switch {
		case strings.HasPrefix(term, "T="):
			t.kinds = parseKinds(term[2:])
		case strings.HasPrefix(term, "N="):
			t.lanes = parseLanes(term[2:])
		case term[1] == '.':
			t.needs.Since = target.Version(term[0]-'0')*100 + target.Version(term[2]-'0')*10
		default:
			features = append(features, term)
			t.needs.Features = features
		}
	}
	return t
}

// An operand is a parameter or result whose type may depend on the variables.
type operand struct {
	fixed      *types.Type // or nil if letter derives it from T
	letter     byte
	lanes      int64 // if count is 0
	count      byte  // 'N', 'M' or 0
	qualifiers types.Qualifiers
	pointer    bool
}

func parseOperand(text string) operand {
	o := operand{lanes: 1}
	text, o.pointer = strings.CutSuffix(text, "*")
	for word := range strings.FieldsSeq(text) {
		switch word {
		case "const":
			o.qualifiers.Const = true
		case "volatile":
			o.qualifiers.Volatile = true
		case "global":
			o.qualifiers.Space = types.Global
		case "local":
			o.qualifiers.Space = types.Local
		case "constant":
			o.qualifiers.Space = types.Constant
		case "generic":
			o.qualifiers.Space = types.Generic
		case "read_only":
			o.qualifiers.Access = types.ReadOnly
		case "write_only":
			o.qualifiers.Access = types.WriteOnly
		default:
			if last := word[len(word)-1]; last == 'N' || last == 'M' {
				o.count, word = last, word[:len(word)-1]
			}
			if 'A' <= word[0] && word[0] <= 'Z' {
				o.letter = word[0]
				_, o.lanes = cutLanes(word)
			} else {
				o.fixed = tableType(word)
			}
		}
	}
	return o
}

// signedOf gives the signed integer as wide as each kind of number.
var signedOf = [...]types.Kind{
	types.Char: types.Char, types.UChar: types.Char,
	types.Short: types.Short, types.UShort: types.Short, types.Half: types.Short,
	types.Int: types.Int, types.UInt: types.Int, types.Float: types.Int,
	types.Long: types.Long, types.ULong: types.Long, types.Double: types.Long,
}

func (o *operand) instance(kind types.Kind, n, m int64) *types.Type {
	lanes := o.lanes
	switch o.count {
	case 'N':
		lanes = n
	case 'M':
		lanes = m
	}
	t := o.fixed
	switch o.letter {
	case 'T':
		t = types.Basic(kind)
	case 'S':
		t = types.Basic(signedOf[kind])
	case 'U':
		t = types.Basic(signedOf[kind] + types.UChar - types.Char)
	case 'W':
		t = types.Basic(kind + types.Short - types.Char)
	case 'A':
		t = tableType("atomic_" + scalarNames[kind])
	}
	if lanes > 1 {
		t = types.VectorOf(t.Kind, lanes)
	}
	t = t.With(o.qualifiers)
	if o.pointer {
		return types.PointerTo(t)
	}
	return t
}

// expand appends the overloads that a signature stands for.
func expand(overloads []*Overload, signature string, t terms) []*Overload {
	if bar := strings.IndexByte(signature, '|'); bar >= 0 {
		start := strings.LastIndexAny(signature[:bar], " (") + 1
		end := bar + strings.IndexAny(signature[bar:], " ,)")
		for choice := range strings.SplitSeq(signature[start:end], "|") {
			overloads = expand(overloads, signature[:start]+choice+signature[end:], t)
		}
		return overloads
	}
	if long, optional := strings.CutSuffix(signature, "?)"); optional {
		overloads = expand(overloads, long[:strings.LastIndexByte(long, ',')]+")", t)
		return expand(overloads, long+")", t)
	}
	result, params, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	params, variadic := strings.CutSuffix(params, ", ...")
	operands := append(make([]operand, 0, 8), parseOperand(result))
	for param := range strings.SplitSeq(params, ",") {
		if param != "" {
			operands = append(operands, parseOperand(param))
		}
	}

	// A variable that the signature does not use takes one value.
	kinds, ns, ms := numbers[:1], allLanes[:1], allLanes[:1]
	for _, o := range operands {
		if o.letter != 0 {
			kinds = t.kinds
		}
		switch o.count {
		case 'N':
			ns = t.lanes
		case 'M':
			ms = maskLanes
		}
	}
	count := len(kinds) * len(ns) * len(ms)
	made, pool := make([]Overload, 0, count), make([]*types.Type, 0, count*len(operands))
	overloads = slices.Grow(overloads, count)
	for _, kind := range kinds {
		for _, n := range ns {
			for _, m := range ms {
				start := len(pool)
				for i := range operands {
					pool = append(pool, operands[i].instance(kind, n, m))
				}
				made = append(made, Overload{
					Signature: types.Signature{Result: pool[start], Params: slices.Clip(pool[start+1:]), Variadic: variadic},
					Needs:     t.needs,
				})
				overloads = append(overloads, &made[len(made)-1])
			}
		}
	}
	return overloads
}

// tableType returns a type that the tables name.
func tableType(name string) *types.Type {
	switch name {
	case "void":
		return types.Basic(types.Void)
	case "bool":
		return types.Basic(types.Bool)
	}
	if t := numberType(name); t != nil {
		return t
	}
	return LookupType(name).Type
}
