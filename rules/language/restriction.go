package language

import (
	"fmt"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// Restriction finds the parts of C that OpenCL C leaves out, and the limits on its own types.
var Restriction = &analyzer.Analyzer{
	Name:    "restriction",
	Summary: "C that OpenCL C leaves out, or a forbidden use of one of its own types",
	Doc: "OpenCL C is C99 with parts removed. This rule covers the specification's restrictions, apart from those that have a rule of their own.\n\n" +
		"| Not allowed | Instead |\n|---|---|\n" +
		"| a variable-length array | a constant bound, which the host can pass with `-D` |\n" +
		"| a bit-field | masks and shifts |\n" +
		"| a flexible array member (a warning: clang accepts it) | a fixed length, or a buffer of its own |\n" +
		"| a pointer to a function | a `switch` over direct calls |\n" +
		"| a variadic function | a fixed list of parameters |\n" +
		"| a function called `main` | another name |\n" +
		"| `auto` and `register`; before 1.2, `static` and `extern` | nothing |\n" +
		"| `restrict` on what is not a pointer | `restrict` after the star |\n" +
		"| an address space on a member, parameter or result; `__global` on a function's variable; two spaces on one type | the space on what a pointer points to |\n" +
		"| an image or pipe that is not a parameter | a parameter |\n" +
		"| a sampler, image or block in a struct or array, behind a pointer, or as a result | a parameter or variable for each |\n" +
		"| an event at program scope, in a struct, or outside private memory | a private variable |\n" +
		"| assigning to an image, sampler, pipe or block | the other one, directly |\n" +
		"| an initializer on a private atomic | `atomic_init` |\n" +
		"| a block with no initializer, as a parameter, or captured by another block | a direct call |\n" +
		"| a header of the C library, outside any conditional (a warning) | the built-in functions |\n\n" +
		"Two things that the specification rules out and compilers accept are not reported: " +
		"`const` on an image, and a sampler declared in a helper or a nested block.",
	Bad: `__kernel void blur(__global const float *in, __global float *out, int width)
{
    float window[width];
    window[0] = in[get_global_id(0)];
    out[get_global_id(0)] = window[0];
}
`,
	Good: `#define MAX_WIDTH 16

__kernel void blur(__global const float *in, __global float *out)
{
    float window[MAX_WIDTH];
    window[0] = in[get_global_id(0)];
    out[get_global_id(0)] = window[0];
}
`,
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Parts:    []*analyzer.Analyzer{libraryHeaders},
	Run:      restriction,
}

func restriction(pass *analyzer.Pass) any {
	info := pass.Decl.Info()
	for _, specifiers := range info.Specifiers {
		checkKeywords(pass, specifiers)
	}
	hasBlocks := false
	for _, o := range info.Objects {
		if o.Specifiers == nil {
			continue
		}
		hasBlocks = hasBlocks || o.Type.Kind == types.Block
		// One declaration earns one finding.
		_ = checkDerivations(pass, o) || checkHandle(pass, o) || checkSpace(pass, o) || checkMember(pass, o)
		if o.Kind == ast.Func && !o.Kernel && o.Name.String() == "main" {
			pass.Reportf(declared.Where(o), "OpenCL C reserves the name 'main', so compilers refuse this function; rename it")
		}
	}
	for _, store := range info.Stores {
		checkHandleStore(pass, store)
	}
	if hasBlocks {
		checkCaptures(pass)
	}
	return nil
}

// refuse reports a declaration that no compiler takes, and returns true.
func refuse(pass *analyzer.Pass, o *ast.Object, fault, advice string) bool {
	pass.Reportf(declared.Where(o), "%s %s, which OpenCL C forbids and compilers refuse; %s", declared.Name(o), fault, advice)
	return true
}

func checkKeywords(pass *analyzer.Pass, s *ast.Specifiers) {
	space := types.Unqualified
	if s.Typedef != nil && s.Typedef.Type.Space != types.UnknownSpace {
		space = s.Typedef.Type.Space
	}
	for _, keyword := range s.Keywords {
		switch kind := keyword.Kind; {
		case kind == token.Auto || kind == token.Register:
			checkAutomatic(pass, s, keyword)
		case kind == token.Static || kind == token.Extern:
			checkLinkage(pass, keyword)
		case kind == token.Restrict:
			if t := s.Type.Innermost(); t.Kind != types.Pointer && t.Kind != types.Unknown && len(s.Assumed) == 0 {
				pass.Reportf(keyword, "'%s' qualifies '%s', which is not a pointer, so compilers refuse it; write it after the '*'", keyword, t.Bare())
			}
		case kind == token.Volatile && s.Type.Kind == types.Image:
			pass.Report(analyzer.Diagnostic{
				Range:    keyword.Range(),
				Severity: analyzer.Warning,
				Message:  "OpenCL C forbids 'volatile' on an image, and on no device does it order the image's reads and writes; remove it",
				Fixes:    removeKeyword(pass, keyword),
			})
		case kind.IsAddressSpace():
			if own := declared.SpaceOf(kind); space == types.Unqualified {
				space = own
			} else if own != space {
				pass.Reportf(keyword, "'%s' qualifies a type that is already %s, so every compiler refuses it; keep one address space", keyword, space)
			}
		}
	}
}

func checkAutomatic(pass *analyzer.Pass, s *ast.Specifiers, keyword token.Token) {
	d := analyzer.Diagnostic{
		Range:   keyword.Range(),
		Message: fmt.Sprintf("OpenCL C has no storage class '%s', so compilers refuse it; remove it", keyword),
		Fixes:   removeKeyword(pass, keyword),
		Fold:    keyword.String(),
	}
	hasType := s.TypeName.IsValid() || s.Record != nil || s.Enum != nil || s.Typeof != nil
	for _, other := range s.Keywords {
		hasType = hasType || other.Kind.IsBasicType()
	}
	if !hasType {
		d.Message = fmt.Sprintf("OpenCL C has no '%s' and infers no types, so compilers refuse it; write the type", keyword)
		d.Fixes, d.Fold = nil, ""
	}
	pass.Report(d)
}

// checkLinkage reports the storage classes that came with 1.2.
func checkLinkage(pass *analyzer.Pass, keyword token.Token) {
	s := pass.Settings
	d := analyzer.Diagnostic{Range: keyword.Range()}
	switch {
	case s.Std != target.AnyVersion && s.Std < target.CL12:
	case s.Std == target.AnyVersion && s.Targets.Any(target.RefusesStatic):
		if !s.Targets.Every(target.RefusesStatic) {
			d.Severity = analyzer.Warning
		}
		if pass.Map.Excluded(pass.Map.Branches(keyword.Pos), version11) {
			return
		}
	default:
		return
	}
	d.Message = fmt.Sprintf("'%s' came with OpenCL C 1.2, so 1.1 drivers refuse it; remove it, or hide it behind a macro that tests __OPENCL_C_VERSION__", keyword)
	d.Fold = keyword.String()
	pass.Report(d)
}

// version11 describes a 1.1 driver, which does not define __OPENCL_C_VERSION__.
func version11(name token.Name) (value int64, known bool) {
	switch name.String() {
	case "__OPENCL_VERSION__":
		return int64(target.CL11), true
	case "__OPENCL_C_VERSION__", "CL_VERSION_1_2", "__clang__", "cl_clang_storage_class_specifiers":
		return 0, true
	}
	return 0, false
}

// checkDerivations reports the first pointer, array or function in the declarator of o that OpenCL C does not have.
func checkDerivations(pass *analyzer.Pass, o *ast.Object) bool {
	base := o.Specifiers.Type.Kind
	for _, d := range o.Declarator.Derivations {
		switch {
		case d.Kind == types.Pointer && base == types.Function:
			return refuse(pass, o, "is a pointer to a function", "call each function directly, from a 'switch'")
		case d.Kind == types.Array && d.Len != nil && checkLength(pass, o, d.Len):
			return true
		case d.Kind == types.Function && d.Variadic && o.Name.String() != "printf" && !strings.HasPrefix(o.Name.String(), "__"):
			return refuse(pass, o, "takes a variable number of arguments", "give it a fixed list of parameters")
		case d.Kind == types.Pointer && hasTwoSpaces(d.Qualifiers):
			return refuse(pass, o, "has two address spaces after one '*'", "keep one")
		case isUnaddressable(base):
			return checkDerivedHandle(pass, o, base, d.Kind)
		}
		base = d.Kind
	}
	if o.Kind == ast.Parameter && base == types.Function {
		return refuse(pass, o, "is a pointer to a function", "call each function directly, from a 'switch'")
	}
	return false
}

func hasTwoSpaces(qualifiers []token.Token) bool {
	first := token.EOF
	for _, q := range qualifiers {
		if q.Kind.IsAddressSpace() {
			if first != token.EOF && first != q.Kind {
				return true
			}
			first = q.Kind
		}
	}
	return false
}

// checkLength reports an array's bound that is not a constant expression.
func checkLength(pass *analyzer.Pass, o *ast.Object, length ast.Expr) bool {
	culprit := runTimePart(length)
	if culprit == nil {
		return checkFloatingLength(pass, o, length)
	}
	advice := "use a constant bound, which the host can pass with -D"
	if o.Type.Space == types.Local {
		advice = "use a constant bound, or have the host size a __local pointer argument"
	} else if o.Kind == ast.Parameter {
		advice = "write the parameter as a pointer"
	}
	pass.Report(analyzer.Diagnostic{
		Range: length.Range(),
		Message: fmt.Sprintf("the length of %s depends on '%s', and OpenCL C has no variable-length arrays, so compilers refuse it; %s",
			declared.Name(o), pass.Map.Quote(culprit.Range()), advice),
	})
	return true
}

// checkFloatingLength reports floating-point arithmetic in a bound. An integer constant expression may only cast a literal.
func checkFloatingLength(pass *analyzer.Pass, o *ast.Object, length ast.Expr) (found bool) {
	ast.Inspect(length, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SizeOf, *ast.Call:
			return false
		case *ast.Binary:
			found = found || node.Type().IsFloat()
		}
		return !found
	})
	if !found || o.Depth == 0 || o.Kind == ast.Field || !length.Type().IsInteger() {
		return false
	}
	d := analyzer.Diagnostic{
		Range: length.Range(),
		Message: fmt.Sprintf("floating-point arithmetic makes %s a variable-length array, which NVIDIA forgives and recent clang refuses; "+
			"compute the length in integers", declared.Name(o)),
	}
	if pass.Settings.Std == target.AnyVersion {
		d.Severity = analyzer.Warning
	}
	pass.Report(d)
	return true
}

// runTimePart returns the first part of x that keeps it from being an integer constant expression, or nil.
// Like every current compiler, it takes a const integer with a constant initializer for a constant.
func runTimePart(x ast.Expr) (culprit ast.Expr) {
	ast.Inspect(x, func(node ast.Node) bool {
		if culprit != nil {
			return false
		}
		switch node := node.(type) {
		case *ast.SizeOf, *ast.TypeName, *ast.Selection:
			return false
		case *ast.Call:
			if node.Callee == nil || node.Callee.Kind != ast.Assumed && !strings.HasPrefix(node.Callee.Name.String(), "__builtin_") {
				culprit = node
			}
			return false
		case *ast.Ident:
			if !mayBeConstant(node.Object) {
				culprit = node
			}
		}
		return true
	})
	return culprit
}

func mayBeConstant(o *ast.Object) bool {
	if o.Kind != ast.Variable || o.Specifiers == nil {
		return o.Kind != ast.Parameter
	}
	t, init := o.Type, o.Declarator.Init
	if t.Kind == types.Unknown || t.Space == types.UnknownSpace {
		return true
	}
	isConst := (t.Const || t.Space == types.Constant) && !t.Volatile
	return isConst && t.IsInteger() && (init != nil || o.ValueKnown) && !o.RunTime
}

// checkSpace reports an address space on something whose place is not the program's to choose.
func checkSpace(pass *analyzer.Pass, o *ast.Object) bool {
	space := declared.Space(o)
	if space == types.Unqualified || space == types.UnknownSpace {
		return false
	}
	t := o.Type
	if o.Kind == ast.Func && t.Signature != nil {
		t = t.Signature.Result
	}
	if t.Innermost().Kind == types.Unknown {
		return false // the host's name may end in a star
	}
	advice := fmt.Sprintf("remove '%s', or make it a pointer into that memory", space)
	if t.Kind == types.Pointer {
		advice = fmt.Sprintf("write '%s' before the '*'", space)
	}
	switch o.Kind {
	case ast.Field:
		return refuse(pass, o, "is a member with an address space of its own", advice)
	case ast.Func:
		return refuse(pass, o, "returns a value with an address space", advice)
	case ast.Parameter:
		if space != types.Private && !declared.IsArrayParameter(o) && (t.Kind == types.Pointer || !isKernelParameter(pass, o)) {
			return refuse(pass, o, fmt.Sprintf("is a parameter that itself lives in %s memory", space), advice)
		}
	case ast.Variable:
		if (space == types.Global || space == types.Generic) && !declared.IsStatic(o) && len(o.Specifiers.Assumed) == 0 {
			return refuse(pass, o, fmt.Sprintf("is a function's variable in %s memory", space), advice)
		}
	}
	return false
}

// isKernelParameter reports whether kernel-signature judges param.
func isKernelParameter(pass *analyzer.Pass, param *ast.Object) bool {
	for _, o := range pass.Decl.Info().Objects {
		if o.Kind == ast.Func && o.Kernel {
			for _, p := range o.Declarator.Params() {
				if p.Declarator.Object == param {
					return true
				}
			}
		}
	}
	return false
}

func checkMember(pass *analyzer.Pass, o *ast.Object) bool {
	switch {
	case o.Kind != ast.Field:
		return false
	case o.Declarator.Bits != nil:
		return refuse(pass, o, "is a bit-field", "use a whole integer, with masks and shifts")
	case o.Type.Kind == types.Array && o.Type.Unbounded:
		pass.Report(analyzer.Diagnostic{
			Range:    declared.Where(o),
			Severity: analyzer.Warning,
			Message: fmt.Sprintf("%s is a flexible array member, which OpenCL C forbids and drivers that go through SPIR-V, such as Intel's and "+
				"Mesa's, may refuse; give it a length, or a buffer of its own", declared.Name(o)),
		})
		return true
	}
	return false
}
