package portability

import (
	"fmt"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// FP16Unguarded finds values of type half where the device may only be able to store them.
var FP16Unguarded = &analyzer.Analyzer{
	Name:    "fp16-unguarded",
	Summary: "a `half` value with no guard or declared need",
	Doc: "Without `cl_khr_fp16`, `half` may only be what a pointer points to, and only `vload_half` and `vstore_half` may go " +
		"through that pointer. A `half` variable, member, parameter, literal or vector, a direct load or store, and builtins " +
		"such as `read_imageh` all need the extension, and its pragma. Apple lacks it, as do many NVIDIA, AMD, Mesa and PoCL devices.\n\n" +
		"To store half-precision data on any device, keep it as `ushort` or behind a `half` pointer and compute in `float`. " +
		"Otherwise put the code under `#ifdef cl_khr_fp16` or a host's macro such as `USE_HALF`, or declare the need: by the pragma " +
		"outside any conditional, by an `#error` for other devices, or with `requires` in `cllint.toml`.\n\n" +
		"A file gets one finding, with its other uses related.",
	Bad: "__kernel void widen(__global const half *packed, __global float *wide)\n{\n    size_t i = get_global_id(0);\n" +
		"    wide[i] = packed[i];\n}\n",
	Good: "__kernel void widen(__global const half *packed, __global float *wide)\n{\n    size_t i = get_global_id(0);\n" +
		"    wide[i] = vload_half(i, packed);\n}\n",
	Reports:  []string{"https://github.com/ggml-org/llama.cpp/pull/1435"},
	Setting:  `requires = ["cl_khr_fp16"]`,
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      fp16Unguarded,
}

var fp16Need = needs.Need{
	Requirement: builtins.Requirement{Features: []string{"cl_khr_fp16"}},
	Words:       []string{"HALF", "16", "PREC", "REAL", "FLOAT", "SINGLE", "FP32", "F32", "TYPE"},
}

type halfChecker struct {
	pass  *analyzer.Pass
	judge *needs.Judge
}

func fp16Unguarded(pass *analyzer.Pass) any {
	info := pass.Decl.Info()
	c := halfChecker{pass, needs.NewJudge(pass)}
	scalars := false
	for _, s := range info.Specifiers {
		if !has(s, types.Half) {
			continue
		}
		// The names of the vectors do not exist without the extension, even behind a pointer.
		if scalars = scalars || s.Type.Kind == types.Half; s.Type.Kind == types.Vector && spelling(s, token.Half).IsValid() {
			c.check(s.TypeName, s, fmt.Sprintf("'%s'", s.TypeName))
		}
	}
	for _, literal := range info.Literals {
		if literal.Type().Kind == types.Half {
			c.check(literal, nil, fmt.Sprintf("'%s'", pass.Map.Quote(literal.Range())))
		}
	}
	for _, call := range info.Calls {
		if f := call.Builtin(); f != nil && (converts(call, "half") || f.Name == "read_imageh" || f.Name == "write_imageh") {
			c.check(call.Fun, nil, fmt.Sprintf("'%s'", f.Name))
		}
	}
	if scalars {
		c.scalars(info.Objects)
	}
	return nil
}

func (c halfChecker) scalars(objects []*ast.Object) {
	for _, o := range objects {
		t := o.Type
		if t.Kind == types.Function {
			t = t.Signature.Result
		}
		if o.Kind != ast.Typedef && o.Specifiers != nil && t.Innermost().Kind == types.Half {
			c.check(o.Specifiers, o.Specifiers, fmt.Sprintf("'%s', of type half,", o.Name))
		}
	}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool {
		switch x := node.(type) {
		case *ast.SizeOf:
			return false
		case *ast.Cast:
			if x.Type().Kind == types.Half {
				c.check(x.To, x.To.Specifiers, "a cast to half")
			}
		case *ast.Call:
			// vload4 and its kin, unlike vload_half, give what the pointer points to.
			if o := x.Overload; o != nil && o.Uses(types.Half) && slices.ContainsFunc(x.Args, pointsToHalf) {
				c.access(x, x.Args[len(x.Args)-1], fmt.Sprintf("'%s' on half", x.Callee.Name))
			}
		case *ast.Index:
			if x.Type().Kind == types.Half && x.X.Type().Kind != types.Vector {
				c.access(x, x.X, directAccess)
			}
		case *ast.Unary:
			if element, ok := ast.Unparen(x.X).(*ast.Index); ok && x.Op == token.Amp {
				ast.Inspect(element.X, visit)
				ast.Inspect(element.Index, visit)
				return false
			}
			if x.Op == token.Star && x.Type().Kind == types.Half {
				c.access(x, x.X, directAccess)
			}
		}
		return true
	}
	ast.Inspect(c.pass.Decl.Syntax(), visit)
}

const directAccess = "reading or writing half without vload_half or vstore_half"

func pointsToHalf(x ast.Expr) bool {
	return x.Type().Kind == types.Pointer && x.Type().Elem.Kind == types.Half
}

// access checks a load or store through a pointer, if it can find where the pointer got its type.
func (c halfChecker) access(at ast.Node, pointer ast.Expr, what string) {
	switch x := ast.Unparen(pointer).(type) {
	case *ast.Ident:
		if x.Object.Specifiers != nil {
			c.check(at, x.Object.Specifiers, what)
		}
	case *ast.Cast:
		c.check(at, x.To.Specifiers, what)
	case *ast.Unary:
		c.access(at, x.X, what)
	case *ast.Index:
		c.access(at, x.X, what)
	case *ast.Binary:
		if pointsToHalf(x.X) {
			c.access(at, x.X, what)
		} else {
			c.access(at, x.Y, what)
		}
	}
}

// check reports at, unless it is guarded, or the specifiers from which it has its type are.
func (c halfChecker) check(at ast.Node, s *ast.Specifiers, what string) {
	need, positions := fp16Need, []token.Pos{at.Range().First}
	for s != nil {
		name := spelling(s, token.Half)
		next := s.Typedef
		if !name.IsValid() {
			if name = s.TypeName; next == nil {
				return
			}
		}
		if isTypeChoice(c.pass, s, name) && c.judge.Switched(c.pass.Map.Branches(name.Pos)) {
			return
		}
		if positions, s = append(positions, name.Pos), nil; next != nil && next.Specifiers != nil {
			s = next.Specifiers
		} else {
			need.Name = name.Name
		}
	}
	if gap := c.judge.Gap(need, positions...); gap != nil {
		c.pass.Report(missingFeature(c.pass, at.Range(), what, need.Features, gap))
	} else {
		checkEnabled(c.pass, c.judge, at, need, "every compiler")
	}
}
