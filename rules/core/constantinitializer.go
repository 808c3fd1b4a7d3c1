package core

import (
	"fmt"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
	"github.com/cllint/cllint/rules/internal/dialect"
)

// ConstantInitializer finds __constant variables that the compiler cannot lay out before the program runs.
var ConstantInitializer = &analyzer.Analyzer{
	Name:    "constant-initializer",
	Summary: "a __constant variable has no compile-time value, or stands where none may",
	Doc: "The compiler fills `__constant` memory before any kernel runs. So a `__constant` variable needs an initializer, " +
		"and that must be a constant expression: no parameters, no variables, and no calls, not even to `sqrt` or `as_float`. " +
		"The same holds for the initializer of any other program-scope or `static` variable.\n\n" +
		"Reading another constant variable is not a constant expression either. Recent clang folds it, but NVIDIA's and Intel's " +
		"compilers fold only an integer or a `const` scalar. So reading a plain `__constant float`, a vector, or part of a table " +
		"is a warning. Make the first value a macro. " +
		"Clang and NVIDIA also refuse `NAN` here; write `(0.0f / 0.0f)`.\n\n" +
		"A `__constant` variable may stand at program scope or in the outermost block of a kernel. From OpenCL C 2.0 a " +
		"`static __constant` one may stand in any function. An `extern __constant` declaration needs no initializer. " +
		"For a read-only value computed at run time, write `const`.",
	Bad: `__kernel void normalise(__global float *power, float noise)
{
    __constant float scale = 1.0f / noise;
    power[get_global_id(0)] *= scale;
}
`,
	Good: `__kernel void normalise(__global float *power, float noise)
{
    const float scale = 1.0f / noise;
    power[get_global_id(0)] *= scale;
}
`,
	Reports:  []string{"https://github.com/opencv/opencv/pull/10418"},
	Group:    analyzer.Core,
	Severity: analyzer.Error,
	Run:      constantInitializer,
}

func constantInitializer(pass *analyzer.Pass) any {
	for _, o := range pass.Decl.Info().Objects {
		if o.Kind != ast.Variable {
			continue
		}
		switch space := o.Type.Space; {
		case space == types.Constant && o.Depth > 0 && misplacedConstant(pass, o):
		case space == types.Constant && o.Declarator.Init == nil:
			if !o.Extern && len(o.Specifiers.Assumed)+len(o.Declarator.Assumed) == 0 {
				pass.Reportf(declared.Where(o), "the __constant variable %s has no initializer, so every compiler refuses it; "+
					"give it one, or have the host pass the data as a __constant argument", declared.Name(o))
			}
		case o.Declarator.Init != nil && (space == types.Constant || space == types.Global && declared.IsStatic(o)):
			checkInitializer(pass, o)
		}
	}
	return nil
}

// misplacedConstant reports a __constant variable that may not stand where it does in a function.
func misplacedConstant(pass *analyzer.Pass, o *ast.Object) bool {
	function := pass.Decl.Function
	if o.Extern || function == nil || len(o.Specifiers.Assumed) > 0 {
		return false
	}
	if o.Static {
		verdict := dialect.Judge(pass, o.Pos(), dialect.StaticLocals, dialect.Without)
		verdict.Report(pass, analyzer.Diagnostic{
			Range:   declared.Where(o),
			Message: fmt.Sprintf("%s is 'static' inside a function, so %s; move it to program scope", declared.Name(o), verdict.Who),
		})
		return false
	}
	place := "a nested block"
	if !declared.MayBeKernel(pass, function) {
		place = fmt.Sprintf("'%s', which is not a kernel", function.Name)
	} else if o.Depth == 1 {
		return false
	}
	pass.Report(analyzer.Diagnostic{
		Range: declared.Where(o),
		Message: fmt.Sprintf("the __constant variable %s is declared in %s, so compilers refuse it; move it to program scope, or make it 'const'",
			declared.Name(o), place),
		Fixes: makeConst(pass, o),
	})
	return true
}

// makeConst returns a fix that turns a function's __constant variable into a private one.
func makeConst(pass *analyzer.Pass, o *ast.Object) []analyzer.SuggestedFix {
	keyword := o.Specifiers.Keyword(token.Constant)
	if o.Depth == 0 || o.Static || o.Declarator.Init == nil || !keyword.IsValid() || o.Specifiers.Has(token.Const) {
		return nil
	}
	for _, sibling := range siblings(pass, o) {
		if sibling.Type.Innermost().Kind == types.Pointer {
			return nil
		}
	}
	fixes := pass.Replace(keyword, "const")
	for i := range fixes {
		fixes[i].Unsafe = true // a pointer to it would change its address space, and a table would fill private memory
	}
	return fixes
}

func checkInitializer(pass *analyzer.Pass, o *ast.Object) {
	var s initializerScan
	s.value(o.Declarator.Init)
	what := "the __constant variable "
	if o.Type.Space != types.Constant {
		what = "the program-scope variable "
		if o.Depth > 0 {
			what = "the static variable "
		}
	}
	if s.nan != nil && s.runTime == nil {
		checkNAN(pass, s.nan)
	}
	if s.runTime == nil && s.folded == nil || o.Type.Space != types.Constant && o.Depth == 0 && (declared.MayBeInFunction(pass, o.Pos()) || declared.Erased(pass, o)) {
		return
	}
	if s.runTime == nil {
		reportFolded(pass, what+declared.Name(o), s.folded)
		return
	}
	advice := "write out the value, or compute it in the kernel"
	if o.Depth > 0 && !o.Static {
		advice = "make it 'const' instead"
	}
	pass.Report(analyzer.Diagnostic{
		Range: s.runTime.Range(),
		Message: fmt.Sprintf("%s is initialized with '%s', which is not a compile-time constant, so compilers refuse it; %s",
			what+declared.Name(o), pass.Map.Quote(s.runTime.Range()), advice),
		Fixes: makeConst(pass, o),
	})
}

func reportFolded(pass *analyzer.Pass, what string, read *ast.Ident) {
	d := analyzer.Diagnostic{Range: read.Range(), Severity: analyzer.Warning, Related: declared.Note(read.Object, "it is declared here")}
	advice := "write the value through a macro"
	if read.Object.Type.IsFloat() {
		advice = fmt.Sprintf("declare '%s' as 'const' too, or make it a macro", read)
		d.Fixes = addQualifier(pass, read.Object, "const", true)
	}
	d.Message = fmt.Sprintf("the initializer of %s reads the variable '%s', which is not a constant expression, so NVIDIA's and "+
		"Intel's compilers refuse it; %s", what, read, advice)
	pass.Report(d)
}

func checkNAN(pass *analyzer.Pass, quotient *ast.Binary) {
	if through := pass.Map.Expansions(quotient.OpPos); len(through) > 0 && through[0].Macro.Predefined {
		pass.Report(analyzer.Diagnostic{
			Range:    through[0].Call,
			Severity: analyzer.Warning,
			Message:  "clang and NVIDIA define 'NAN' with 'as_float', which is not a compile-time constant, so they refuse this initializer; write '(0.0f / 0.0f)'",
			Fixes:    pass.Replace(through[0].Call, "(0.0f / 0.0f)"),
		})
	}
}

// An initializerScan looks for what keeps an initializer from being a constant expression.
type initializerScan struct {
	runTime ast.Expr    // the first part that no compiler folds
	folded  *ast.Ident  // the first variable that only some compilers fold
	nan     *ast.Binary // the first 0.0f / 0.0f, which is how NAN is predefined here
}

func (s *initializerScan) fail(x ast.Expr) {
	if s.runTime == nil {
		s.runTime = x
	}
}

func (s *initializerScan) values(list ...ast.Expr) {
	for _, x := range list {
		if _, isLiteral := x.(*ast.Literal); !isLiteral { // tables hold millions of them
			s.value(x)
		}
	}
}

// value scans an expression whose value is needed.
func (s *initializerScan) value(x ast.Expr) {
	switch x := x.(type) {
	case *ast.InitList:
		s.values(x.Values...)
	case *ast.Designated:
		s.value(x.Value)
	case *ast.VectorLit:
		s.values(x.Args...)
	case *ast.CompoundLit:
		s.value(x.List)
	case *ast.Paren:
		s.value(x.X)
	case *ast.Cast:
		s.value(x.X)
	case *ast.Selection:
		s.value(x.Chosen)
	case *ast.Binary:
		if x.Op == token.Slash && s.nan == nil && isZero(x.X) && isZero(x.Y) {
			s.nan = x
		}
		s.value(x.X)
		if x.Op == token.AndAnd || x.Op == token.OrOr {
			if left, known := check.IntValue(x.X); !known || (left != 0) == (x.Op == token.OrOr) {
				return
			}
		}
		s.value(x.Y)
	case *ast.Conditional:
		s.value(x.Cond)
		if cond, known := check.IntValue(x.Cond); known && cond != 0 {
			s.value(x.Then)
		} else if known {
			s.value(x.Else)
		}
	case *ast.Assign:
		s.fail(x)
	case *ast.Call:
		// A host's macro may do anything with its arguments, and clang folds many of its own intrinsics.
		if x.Callee == nil || x.Callee.Kind != ast.Assumed && !isFoldedIntrinsic(x.Callee.Name.String()) {
			s.fail(x)
		}
	case *ast.Unary:
		switch x.Op {
		case token.Amp:
			s.place(x.X, false)
		case token.Star:
			s.place(x, true)
		case token.Inc, token.Dec:
			s.fail(x)
		default:
			s.value(x.X)
		}
	case *ast.Ident, *ast.Index, *ast.Member:
		s.place(x, x.Type().Kind != types.Array)
	}
}

// isAlwaysFolded reports whether current compilers all take a read-only variable of type t for its value.
func isAlwaysFolded(t *types.Type) bool { return t.IsInteger() || t.IsFloat() && t.Const }

func isZero(x ast.Expr) bool {
	literal, ok := x.(*ast.Literal)
	return ok && literal.Bits == 0
}

func isFoldedIntrinsic(name string) bool {
	return strings.HasPrefix(name, "__builtin_") && name != "__builtin_astype"
}

// place scans an expression that designates an object, which is read or has only its address taken.
func (s *initializerScan) place(x ast.Expr, read bool) {
	switch x := x.(type) {
	case *ast.Paren:
		s.place(x.X, read)
	case *ast.Index:
		s.within(x.X, read)
		s.value(x.Index)
	case *ast.Member:
		s.within(x.X, read)
	case *ast.Unary:
		if x.Op == token.Star {
			s.within(x.X, read)
		} else {
			s.value(x)
		}
	case *ast.Ident:
		s.variable(x, read)
	default:
		s.value(x)
	}
}

// within scans the pointer, array, struct or vector through which an object is reached.
func (s *initializerScan) within(x ast.Expr, read bool) {
	if x.Type().Kind == types.Pointer {
		s.value(x)
	} else {
		s.place(x, read)
	}
}

func (s *initializerScan) variable(use *ast.Ident, read bool) {
	o := use.Object
	if o.Kind != ast.Variable && o.Kind != ast.Parameter || o.Specifiers == nil {
		return
	}
	t := o.Type.Innermost()
	if !read {
		if t.Space == types.Private || t.Space == types.Local {
			s.fail(use)
		}
		return
	}
	hostTyped := t.Space == types.UnknownSpace || t.Kind == types.Unknown
	if o.Kind == ast.Parameter || o.Declarator.Init == nil && o.Previous == nil || t.Volatile || !t.Const && t.Space != types.Constant && !hostTyped {
		s.fail(use)
		return
	}
	if o.RunTime && o.Type.Space == types.Private {
		s.fail(use)
	} else if s.folded == nil && !hostTyped && !isAlwaysFolded(o.Type) {
		s.folded = use
	}
}
