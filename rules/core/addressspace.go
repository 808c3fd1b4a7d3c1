package core

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
	"github.com/cllint/cllint/rules/internal/dialect"
)

// AddressSpace finds pointers that cross from one address space to another.
var AddressSpace = &analyzer.Analyzer{
	Name:    "address-space",
	Summary: "a pointer is converted or compared across address spaces",
	Doc: "A pointer's type includes the memory that it points into, and no assignment, argument or cast can change that. " +
		"A pointer written with no address space points to `__private` memory in OpenCL C 1.2. From 2.0 it is generic: " +
		"it may point to `__global`, `__local` or `__private` memory, but never to `__constant`.\n\n" +
		"NVIDIA applies the generic rules even when the host asks for no version, so code written there is often refused elsewhere. " +
		"The reverse happens too: a parameter written as an array stays `__private` under the generic rules, " +
		"so passing it an unqualified pointer builds everywhere but on NVIDIA. " +
		"With no `--std`, cllint applies both readings: what one of them refuses is a warning, and what both refuse is an error.\n\n" +
		"Users often report this refusal as \"cannot assign a const float to a float\". Copying a value is always legal, " +
		"whatever memory it comes from. Only the pointer form fails:\n\n" +
		"```c\n__constant float TAPS[2] = {0.25f, 0.75f};\n\n" +
		"float first = TAPS[0];          // legal: a value is copied\n" +
		"const float *tap = TAPS;        // refused: the pointer would leave __constant\n" +
		"__constant float *same = TAPS;  // legal\n```\n\n" +
		"Give the pointer the address space of what it points to. A helper that serves several spaces needs a copy for each, " +
		"or its data copied into private memory first.",
	Bad: `__kernel void row_sums(__global const float *matrix, __global float *sum)
{
    size_t r = get_global_id(0);
    const float *row = matrix + 2 * r;
    sum[r] = row[0] + row[1];
}
`,
	Good: `__kernel void row_sums(__global const float *matrix, __global float *sum)
{
    size_t r = get_global_id(0);
    __global const float *row = matrix + 2 * r;
    sum[r] = row[0] + row[1];
}
`,
	Reports: []string{
		"https://github.com/leela-zero/leela-zero/issues/1837",
		"https://github.com/DeltaGroupNJUPT/Vina-GPU-2.1/issues/70",
		"https://github.com/openwall/john/issues/5464",
	},
	Group:    analyzer.Core,
	Severity: analyzer.Error,
	Setting:  `std = "CL2.0"`,
	Run:      addressSpace,
}

func addressSpace(pass *analyzer.Pass) any {
	uses := pass.Decl.Info().Pointers
	for i := range uses {
		use := &uses[i]
		c := crossing{use: use, from: use.From.Elem, to: use.To.Elem}
		if c.from.Space == c.to.Space && c.from.Kind != types.Pointer {
			continue
		}
		refusing := refusals(use.How, c.from.Space, c.to.Space)
		if refusing == 0 {
			refusing = c.descend()
		}
		if refusing != 0 && !isNull(use.Value) {
			c.report(pass, refusing&^acceptedByOverload(use))
		}
	}
	return nil
}

// A crossing is a pointer use, with the two pointees whose spaces disagree.
type crossing struct {
	use      *check.PointerUse
	from, to *types.Type
	nested   bool // the pointees are those of pointers that the use's own pointers point to
}

// resolve returns the space that a pointer into space means under one reading.
func resolve(space types.Space, reading dialect.Readings) types.Space {
	switch {
	case space != types.Unqualified:
		return space
	case reading == dialect.With:
		return types.Generic
	}
	return types.Private
}

func encloses(outer, inner types.Space) bool {
	return outer == inner || outer == types.Generic && inner != types.Constant
}

// refusals returns the readings under which a pointer into from cannot meet one into to.
func refusals(how check.Usage, from, to types.Space) (refusing dialect.Readings) {
	if from == types.UnknownSpace || to == types.UnknownSpace {
		return 0
	}
	eitherWay := how == check.Converted || how == check.Compared || how == check.Merged
	for _, reading := range [...]dialect.Readings{dialect.Without, dialect.With} {
		a, b := resolve(from, reading), resolve(to, reading)
		if !encloses(b, a) && (!eitherWay || !encloses(a, b)) {
			refusing |= reading
		}
	}
	return refusing
}

// descend moves to the first inner pointers whose spaces differ, and returns the readings under which they do.
// There even the generic space converts to no other. Compilers let a cast or comparison pass.
func (c *crossing) descend() (refusing dialect.Readings) {
	if how := c.use.How; how == check.Converted || how == check.Compared || how == check.Merged {
		return 0
	}
	for refusing == 0 && c.from.Kind == types.Pointer && c.to.Kind == types.Pointer {
		c.from, c.to, c.nested = c.from.Elem, c.to.Elem, true
		refusing = refusals(check.Assigned, c.from.Space, c.to.Space) | refusals(check.Assigned, c.to.Space, c.from.Space)
	}
	return refusing
}

// isNull reports whether x is (void *)0, which converts to a pointer into any space.
func isNull(x ast.Expr) bool {
	cast, ok := ast.Unparen(x).(*ast.Cast)
	if !ok || cast.Type().Kind != types.Pointer {
		return false
	}
	to := cast.Type().Elem
	value, known := check.IntValue(cast.X)
	return to.Kind == types.Void && to.Qualifiers == types.Qualifiers{} && known && value == 0
}

// acceptedByOverload returns the readings under which another overload of a user's function takes the argument.
func acceptedByOverload(use *check.PointerUse) (accepting dialect.Readings) {
	call, position := argumentOf(use)
	if call == nil || call.Callee == nil || !call.Callee.Overloadable {
		return 0
	}
	for f := ast.Unparen(call.Fun).(*ast.Ident).Object; f != nil; f = f.Previous {
		if s := f.Type.Signature; s != nil && len(s.Params) == len(call.Args) {
			if param := s.Params[position]; param.Kind == types.Pointer && types.Identical(param.Elem, use.To.Elem) && param.Elem.Kind != types.Pointer {
				accepting |= dialect.Both &^ refusals(check.Passed, use.From.Elem.Space, param.Elem.Space)
			}
		}
	}
	return accepting
}

// argumentOf returns the call to which the pointer is passed, and its position there.
func argumentOf(use *check.PointerUse) (*ast.Call, int) {
	if call, ok := use.Node.(*ast.Call); ok && use.How == check.Passed {
		for i, arg := range call.Args {
			if arg == use.Value {
				return call, i
			}
		}
	}
	return nil, 0
}

func (c *crossing) report(pass *analyzer.Pass, refusing dialect.Readings) {
	if refusing == 0 || c.followsFromDeclaration(pass) {
		return
	}
	if (isDefault(c.from.Space) || isDefault(c.to.Space)) && c.restsOnErased(pass) {
		return
	}
	d := analyzer.Diagnostic{Range: c.use.Value.Range()}
	switch node := c.use.Node.(type) {
	case *ast.Cast:
		d.Range, d.At = node.Range(), node.Open
	case *ast.Binary:
		d.Range, d.At = node.Range(), node.OpPos
	case *ast.Conditional:
		d.Range, d.At = node.Range(), node.OpPos
	}
	verdict := dialect.Judge(pass, d.Range.First, dialect.GenericSpace, refusing)
	if verdict.Refusing == 0 {
		return
	}
	d.Message = fmt.Sprintf("%s, so %s; %s", c.fault(pass, verdict.Refusing), verdict.Who, c.advice(verdict.Refusing))
	if c.use.How != check.Initialized {
		d.Related = declared.Note(c.use.Object, "the pointer is declared here")
	}
	d.Fixes = c.qualify(pass)
	verdict.Report(pass, d)
}

// restsOnErased reports whether either side of the use is written with a macro that another build makes an address space.
func (c *crossing) restsOnErased(pass *analyzer.Pass) bool {
	sides := c.use.Value
	switch node := c.use.Node.(type) {
	case *ast.Cast, *ast.Binary, *ast.Conditional, *ast.Assign:
		sides = node.(ast.Expr)
	case *ast.Return:
		if declared.Erased(pass, pass.Decl.Function) {
			return true
		}
	}
	return declared.Erased(pass, c.use.Object) || declared.ErasedIn(pass, sides)
}

// isDefault reports whether something is in space when no address space is written.
func isDefault(space types.Space) bool { return space == types.Unqualified || space == types.Private }

// followsFromDeclaration reports whether the pointer leads from a declaration that lacks its address space. That has
// its own finding, and adding the space may mend this use too.
func (c *crossing) followsFromDeclaration(pass *analyzer.Pass) bool {
	root := declared.Root(c.use.Value)
	switch {
	case root == nil:
		return false
	case root.Kind == ast.Parameter:
		return pass.Decl.Function != nil && pass.Decl.Function.Kernel && root.Type.Kind == types.Pointer && isDefault(root.Type.Elem.Space)
	}
	if root.Kind != ast.Variable || !declared.IsStatic(root) || declared.Space(root) != types.Unqualified || root.Type.Innermost().Kind == types.Pointer {
		return false
	}
	return dialect.Allowed(pass, root.Pos(), dialect.GlobalVariables)&dialect.Without != 0 || declared.Erased(pass, root)
}

// qualify returns a fix that gives a newly declared pointer the space of its initializer. It is unsafe, because the
// pointer may go on to other memory, or the initializer's space may be another under other macros.
func (c *crossing) qualify(pass *analyzer.Pass) []analyzer.SuggestedFix {
	space := c.from.Space
	if c.nested || c.to.Space != types.Unqualified || space != types.Global && space != types.Local && space != types.Constant {
		return nil
	}
	var specifiers *ast.Specifiers
	var declarator *ast.Declarator
	if cast, ok := c.use.Node.(*ast.Cast); ok {
		specifiers, declarator = cast.To.Specifiers, cast.To.Declarator
	} else if o := c.use.Object; c.use.How == check.Initialized && o != nil && o.Declarator.Init == c.use.Value && len(siblings(pass, o)) == 1 {
		specifiers, declarator = o.Specifiers, o.Declarator
	}
	if declarator == nil || len(declarator.Derivations) != 1 || declarator.Derivations[0].Kind != types.Pointer {
		return nil
	}
	span, ok := pass.Map.Editable(token.Range{First: specifiers.First, Last: declarator.Derivations[0].First})
	if !ok {
		return nil
	}
	span.End = span.Start
	return []analyzer.SuggestedFix{{
		Message: fmt.Sprintf("add '%s'", space),
		Edits:   []analyzer.Edit{{Span: span, NewText: space.String() + " "}},
		Unsafe:  true,
	}}
}

type siblingsKey struct{}

// siblings returns the objects that share o's specifiers, o included.
func siblings(pass *analyzer.Pass, o *ast.Object) []*ast.Object {
	type groups = map[*ast.Specifiers][]*ast.Object
	return pass.Decl.Memo(siblingsKey{}, func() any {
		all := groups{}
		for _, other := range pass.Decl.Info().Objects {
			all[other.Specifiers] = append(all[other.Specifiers], other)
		}
		return all
	}).(groups)[o.Specifiers]
}
