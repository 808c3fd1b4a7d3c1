package core

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
	"github.com/cllint/cllint/rules/internal/dialect"
)

// pointerKind names a pointer into space as the refusing readings see it, with its article.
func pointerKind(space types.Space, refusing dialect.Readings) string {
	switch {
	case space == types.Generic:
		return "a generic pointer"
	case space != types.Unqualified:
		return fmt.Sprintf("a %s pointer", space)
	case refusing == dialect.Without:
		return "an unqualified (__private) pointer"
	case refusing == dialect.With:
		return "an unqualified (generic) pointer"
	}
	return "an unqualified pointer"
}

// fault says what meets what.
func (c *crossing) fault(pass *analyzer.Pass, refusing dialect.Readings) string {
	from, to := pointerKind(c.from.Space, refusing), pointerKind(c.to.Space, refusing)
	if c.nested {
		from, to = "a pointer to "+from, "a pointer to "+to
	}
	value := fmt.Sprintf("'%s' is %s", pass.Map.Quote(ast.Unparen(c.use.Value).Range()), from)
	if _, isString := ast.Unparen(c.use.Value).(*ast.StringLit); isString {
		value = "a string literal lives in __constant memory"
	}
	switch c.use.How {
	case check.Converted:
		return fmt.Sprintf("%s and is cast to %s", value, to)
	case check.Compared:
		return fmt.Sprintf("%s and the other operand is %s", value, to)
	case check.Merged:
		return fmt.Sprintf("%s and the other arm of '?:' is %s", value, to)
	case check.Returned:
		return fmt.Sprintf("%s but the function returns %s", value, to)
	case check.Passed:
		return fmt.Sprintf("%s but %s", value, c.parameter(to))
	}
	if assign, ok := c.use.Node.(*ast.Assign); ok {
		return fmt.Sprintf("%s but '%s' is %s", value, pass.Map.Quote(assign.X.Range()), to)
	}
	if o := c.use.Object; o != nil && o.Type.Kind == types.Pointer {
		return fmt.Sprintf("%s but %s is %s", value, declared.Name(o), to)
	}
	return fmt.Sprintf("%s but initializes %s", value, to)
}

// parameter says what the callee takes.
func (c *crossing) parameter(kind string) string {
	call, position := argumentOf(c.use)
	switch {
	case call == nil || call.Callee == nil:
		return "the parameter is " + kind
	case call.Builtin() != nil:
		return fmt.Sprintf("'%s' takes %s there", call.Callee.Name, builtinTakes(call, position, kind))
	case c.isPrivateArray():
		return fmt.Sprintf("'%s' declares its parameter as an array, which is always __private", call.Callee.Name)
	}
	return fmt.Sprintf("'%s' takes %s", call.Callee.Name, kind)
}

// builtinTakes lists the spaces that a built-in takes at a position, as far as the call's other pointers leave a choice.
func builtinTakes(call *ast.Call, position int, fallback string) string {
	var spaces []string
overloads:
	for _, overload := range call.Builtin().Overloads {
		if len(overload.Params) != len(call.Args) || overload.Params[position].Kind != types.Pointer {
			continue
		}
		for i, arg := range call.Args {
			if t, param := arg.Type().Decay(), overload.Params[i]; i != position && t.Kind == types.Pointer && param.Kind == types.Pointer &&
				refusals(check.Passed, t.Elem.Space, param.Elem.Space) != 0 {
				continue overloads
			}
		}
		names := []string{overload.Params[position].Elem.Space.String()}
		if overload.Params[position].Elem.Space == types.Generic {
			names = []string{"__global", "__local", "__private"}
		}
		spaces = append(spaces, names...)
	}
	if slices.Sort(spaces); len(spaces) == 0 || spaces[0] == "" {
		return fallback
	}
	return fmt.Sprintf("a %s pointer", target.Join(slices.Compact(spaces), "or"))
}

func (c *crossing) isPrivateArray() bool {
	return !c.nested && c.to.Space == types.Private && declared.IsArrayParameter(c.use.Object) && c.use.Object.Specifiers.Type.Space == types.Unqualified
}

// advice says what to write instead.
func (c *crossing) advice(refusing dialect.Readings) string {
	how, from, to := c.use.How, c.from.Space, c.to.Space
	call, _ := argumentOf(c.use)
	switch {
	case how == check.Compared:
		return "give both pointers the same address space, or compare indexes"
	case how == check.Merged:
		return "give both arms the same address space, or choose between the values that they point to"
	case c.isPrivateArray() && refusing == dialect.With:
		return "write the parameter as a pointer"
	case from == types.Unqualified || from == types.Generic:
		if to == types.Private {
			return "write '__private' on both pointers or on neither"
		}
		if to != types.Generic && to != types.Unqualified {
			return fmt.Sprintf("if it points to %s memory, declare it so", to)
		}
		return "give both pointers the same address space"
	case call != nil && call.Builtin() != nil:
		return "keep the data in memory that the function takes"
	case c.nested:
		return fmt.Sprintf("declare both inner pointers '%s'", from)
	}
	if from == types.Private {
		from = types.Unqualified
	}
	wanted := types.PointerTo(c.to.In(from))
	switch how {
	case check.Converted:
		return fmt.Sprintf("cast to '%s'", wanted)
	case check.Passed:
		return fmt.Sprintf("make the parameter '%s', or pass a copy of the data", wanted)
	case check.Returned:
		return fmt.Sprintf("return '%s'", wanted)
	}
	return fmt.Sprintf("make the receiving pointer '%s'", wanted)
}
