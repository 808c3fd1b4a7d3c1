package portability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// DoubleLiteral finds unsuffixed literals that turn single-precision code into double.
var DoubleLiteral = &analyzer.Analyzer{
	Name:    "double-literal",
	Summary: "an unsuffixed literal that makes single-precision code compute in `double`",
	Doc: "`0.5` is a `double`, so `x * 0.5` computes in double precision, which is many times slower on most GPUs that have it. " +
		"Where the device has none, compilers warn and round the literal, so the results differ, and Apple's can find no overload " +
		"for a builtin that is given one. `M_PI`, `DBL_MAX` and their kin are not even defined there.\n\n" +
		"Write `0.5f` and `M_PI_F`, or build with `-cl-single-precision-constant`. `--unsafe-fixes` adds the suffixes, which " +
		"changes the rounding on devices with doubles.\n\n" +
		"A constant that is converted at once or compared exactly, as in `float x = 0.5;` and `x > 0.0`, costs nothing and is not " +
		"reported. Nor is a literal in code that means to use doubles. A file gets one finding, with its other literals related.",
	Bad:      "__kernel void dim(__global float *light)\n{\n    light[get_global_id(0)] *= 0.9;\n}\n",
	Good:     "__kernel void dim(__global float *light)\n{\n    light[get_global_id(0)] *= 0.9f;\n}\n",
	Reports:  []string{"https://github.com/PixarAnimationStudios/OpenSubdiv/issues/1285"},
	Setting:  `build-options = "-cl-single-precision-constant"`,
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      doubleLiteral,
}

func isDouble(x ast.Expr) bool { return x.Type().Lane().Kind == types.Double }

func doubleLiteral(pass *analyzer.Pass) any {
	info := pass.Decl.Info()
	if !slices.ContainsFunc(info.Literals, func(x *ast.Literal) bool { return isDouble(x) }) ||
		slices.ContainsFunc(info.Specifiers, func(s *ast.Specifiers) bool { return has(s, types.Double) }) {
		return nil // a declaration that names double means it, and fp64-unguarded judges that
	}
	w := widening{costly: map[*ast.Literal]bool{}}
	ast.Inspect(pass.Decl.Syntax(), w.visit)
	for _, err := range info.Errors {
		for _, literal := range err.Unsuffixed {
			delete(w.costly, literal) // the checker's error says more
		}
	}
	judge, who := needs.NewJudge(pass), whoLacks(pass.Settings.Targets, fp64Need.Features)
	found := map[*ast.Literal]*analyzer.Diagnostic{}
	for _, literal := range info.Literals {
		if !isDouble(literal) {
			continue
		}
		at, need := literal.Range(), fp64Need
		problem, better := "makes this compute in double, which is slow on most GPUs and missing on", literal.String()+"f"
		if expansions := pass.Map.Expansions(literal.Pos); len(expansions) > 0 && expansions[0].Macro.Predefined {
			at, need.Name = expansions[0].Call, expansions[0].Macro.Name
			if better = singleConstant(need.Name.String()); !w.costly[literal] {
				if len(info.Assumed) > 0 {
					continue // the text that the host puts first may define it
				}
				problem = "is a double, and is not defined on"
			}
		} else if need.Stands = true; !w.costly[literal] {
			continue
		}
		if judge.Gap(need, literal.Pos) == nil {
			continue
		}
		found[literal] = &analyzer.Diagnostic{Range: at, Fold: "double", Fixes: unsafe(pass.Replace(at, better)),
			Message: fmt.Sprintf("'%s' %s %s; write '%s'", pass.Map.Quote(at), problem, who, better)}
	}
	withholdPartialFixes(info.Calls, found)
	for _, literal := range info.Literals {
		if d := found[literal]; d != nil {
			pass.Report(*d)
		}
	}
	return nil
}

// withholdPartialFixes removes the fixes within a call of a builtin that they might leave with both floats and doubles
// as arguments, since no overload would then fit best.
func withholdPartialFixes(calls []*ast.Call, found map[*ast.Literal]*analyzer.Diagnostic) {
	for _, call := range calls {
		if len(found) == 0 || call.Builtin() == nil || len(call.Args) < 2 {
			continue
		}
		var fixed []*analyzer.Diagnostic
		partial := false
		for _, arg := range call.Args {
			partial = partial || arg.Type().Kind == types.Unknown
			ast.Inspect(arg, func(node ast.Node) bool {
				if literal, ok := node.(*ast.Literal); ok && isDouble(literal) {
					if d := found[literal]; d != nil && d.Fixes != nil {
						fixed = append(fixed, d)
					} else {
						partial = true
					}
				}
				return true
			})
		}
		for i := 0; partial && i < len(fixed); i++ {
			fixed[i].Fixes = nil
		}
	}
}

// singleConstant returns the name of the float that matches a predefined double.
func singleConstant(name string) string {
	if limit, ok := strings.CutPrefix(name, "DBL_"); ok {
		return "FLT_" + limit
	}
	if name == "HUGE_VAL" {
		return "HUGE_VALF"
	}
	return name + "_F"
}

func unsafe(fixes []analyzer.SuggestedFix) []analyzer.SuggestedFix {
	for i := range fixes {
		fixes[i].Unsafe = true
	}
	return fixes
}

// A widening finds the literals that make an operation happen in double at run time, where nothing else would.
type widening struct{ costly map[*ast.Literal]bool }

// An operand says why an expression is a double, if it is.
type operand struct {
	literals []*ast.Literal // those that make it a double, and are not yet known to be costly
	varies   bool           // it is computed at run time
	widened  bool           // literals alone make it a double
	excused  bool           // it is a double in its own right, or its type is unknown
}

func (w widening) visit(node ast.Node) bool {
	switch x := node.(type) {
	case *ast.SizeOf:
		return false
	case *ast.Binary, *ast.Assign, *ast.Call, *ast.Conditional:
		w.operand(x.(ast.Expr))
		return false
	}
	return true
}

func (w widening) operand(x ast.Expr) operand {
	switch x := x.(type) {
	case *ast.Literal:
		if isDouble(x) {
			return operand{literals: []*ast.Literal{x}, widened: true}
		}
		return operand{}
	case *ast.Paren:
		return w.operand(x.X)
	case *ast.Unary:
		if x.Op == token.Minus || x.Op == token.Plus {
			return w.operand(x.X)
		}
	case *ast.Binary:
		if x.Op == token.Comma || x.Op == token.AndAnd || x.Op == token.OrOr {
			return w.result(x, w.apart(x.X, x.Y))
		}
		if x.Op.IsComparison() && (isExact(x.X, x.Y) || isExact(x.Y, x.X)) {
			return w.result(x, w.apart(x.X, x.Y))
		}
		return w.result(x, w.operate(false, x.X, x.Y))
	case *ast.Assign:
		if x.Op == token.Assign {
			return w.result(x, w.apart(x.X, x.Y))
		}
		return w.result(x, w.operate(false, x.X, x.Y))
	case *ast.Conditional:
		choice := w.apart(x.Cond)
		if x.Then == nil {
			return w.result(x, w.apart(x.Else))
		}
		arms := w.operate(false, x.Then, x.Else)
		arms.varies = arms.varies || choice.varies
		return w.result(x, arms)
	case *ast.Call:
		// An overload that takes no double converts the argument at once, as the user's own functions do.
		if f := x.Builtin(); f != nil && (x.Overload == nil && f.Custom || x.Overload != nil && x.Overload.Uses(types.Double)) {
			return w.result(x, w.operate(true, x.Args...))
		}
		w.apart(x.Args...)
		return w.result(x, operand{varies: true})
	}
	ast.Inspect(x, w.visit)
	_, constant := check.FloatValue(x)
	return w.result(x, operand{varies: !constant})
}

// isExact reports whether x is a float and constant has a value that a float holds, so that comparing them needs no double.
func isExact(x, constant ast.Expr) bool {
	if x.Type().Kind != types.Float || !isDouble(constant) {
		return false
	}
	value, known := check.FloatValue(constant)
	return known && float64(float32(value)) == value
}

// apart looks at expressions that are not converted to a common type.
func (w widening) apart(list ...ast.Expr) (all operand) {
	for _, x := range list {
		all.varies = w.operand(x).varies || all.varies
	}
	return all
}

// operate looks at operands that are converted to a common type.
func (w widening) operate(atRunTime bool, list ...ast.Expr) operand {
	all := operand{varies: atRunTime}
	for _, x := range list {
		o := w.operand(x)
		if all.literals == nil {
			all.literals = o.literals
		} else {
			all.literals = append(all.literals, o.literals...)
		}
		all.varies, all.widened, all.excused = all.varies || o.varies, all.widened || o.widened, all.excused || o.excused
	}
	if all.excused {
		return operand{varies: all.varies, excused: true}
	}
	if all.varies {
		for _, literal := range all.literals {
			w.costly[literal] = true
		}
		all.literals = nil
	}
	return all
}

// result adjusts what is known of an operation's operands to the type of its result.
func (w widening) result(x ast.Expr, o operand) operand {
	switch {
	case x.Type().Kind == types.Unknown || isDouble(x) && !o.widened:
		return operand{varies: o.varies, excused: true}
	case !isDouble(x):
		return operand{varies: o.varies}
	}
	return o
}
