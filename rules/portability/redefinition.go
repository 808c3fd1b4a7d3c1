package portability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// BuiltinRedefinition finds file-scope declarations that take a builtin's name.
var BuiltinRedefinition = &analyzer.Analyzer{
	Name:    "builtin-redefinition",
	Summary: "a function, variable or type at file scope with the name of a builtin",
	Doc: "Some compilers declare a builtin only when it is first called, and so let a program define its own `mix` or `step`. " +
		"Others, NVIDIA and PoCL among them, declare them all beforehand and refuse the program. An `overloadable` function with " +
		"a builtin's exact signature is worse: it builds, and AMD's ROCm may link the builtin in its place.\n\n" +
		"The same holds for names that only some compilers have, such as `ctz`, `queue_t` or `amd_bitalign`. Give yours another " +
		"name, or define it only where the compiler lacks its own. An overload for new types, a macro, and a local variable " +
		"that hides a builtin are all sound.",
	Bad:      "float mix(float a, float b)\n{\n    return a * b;\n}\n\n__kernel void tint(__global float *x)\n{\n    size_t i = get_global_id(0);\n    x[i] = mix(x[i], 0.5f);\n}\n",
	Good:     "float blend(float a, float b)\n{\n    return a * b;\n}\n\n__kernel void tint(__global float *x)\n{\n    size_t i = get_global_id(0);\n    x[i] = blend(x[i], 0.5f);\n}\n",
	Reports:  []string{"https://github.com/ROCm/llvm-project/issues/152"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      builtinRedefinition,
}

func builtinRedefinition(pass *analyzer.Pass) any {
	for _, o := range pass.Decl.Info().Objects {
		if !atFileScope(o) || o.Declarator == nil || o.Declarator.HostNamed || o.Name == 0 {
			continue
		}
		name := o.Name.String()
		if f := builtins.LookupFunction(name); f != nil && !f.Guessed {
			redefinedFunction(pass, o, f)
		} else if named := builtins.LookupType(name); named != nil {
			redefinedType(pass, o, named)
		} else if constant := builtins.LookupConstant(name); constant != nil {
			clash(pass, o, constant.Needs, "a built-in constant")
		}
	}
	return nil
}

func redefinedType(pass *analyzer.Pass, o *ast.Object, named *builtins.NamedType) {
	if named.Needs.Since > target.CL11 || named.Needs.Features != nil || o.Kind != ast.Typedef {
		clash(pass, o, named.Needs, "a built-in type")
		return
	}
	// Compilers let a typedef repeat their own. One under a conditional is for the host's compiler, or is a fallback.
	if !types.Identical(o.Type, named.Type) && o.Type.Kind != types.Unknown && len(pass.Map.Branches(o.Pos())) == 0 {
		pass.Report(analyzer.Diagnostic{Range: o.Pos().Range(), Severity: analyzer.Error, Message: fmt.Sprintf(
			"'%s' is a built-in type, so every compiler refuses to make it another; give yours another name", o.Name)})
	}
}

func redefinedFunction(pass *analyzer.Pass, o *ast.Object, f *builtins.Function) {
	switch {
	case o.Kind != ast.Func:
		clash(pass, o, f.Needs, "a built-in function")
	case o.Type.Kind != types.Function || !o.MaybeKernel && len(o.Specifiers.Assumed)+len(o.Declarator.Assumed) > 0:
		// The host's macro may stand for overloadable.
	case !o.Overloadable:
		// printf is the one builtin that is not overloaded, so a prototype of it is sound.
		if f.Class != builtins.Printf || pass.Decl.Function == o {
			clash(pass, o, f.Needs, "a built-in function")
		}
	case pass.Decl.Function == o:
		for _, overload := range f.Overloads {
			if slices.EqualFunc(overload.Params, o.Type.Signature.Params, sameParam) && holders(pass, o, overload.Needs) != "" {
				who := "a compiler"
				if replacing := pass.Settings.Targets.With(target.ReplacesBuiltins); replacing != nil {
					who = replacing.String()
				}
				pass.Report(analyzer.Diagnostic{Range: o.Pos().Range(), Fold: f.Name, Message: fmt.Sprintf(
					"this overload of '%s' has the signature of the builtin, which %s may silently call instead; give it another name", o.Name, who)})
				return
			}
		}
	}
}

// sameParam reports whether a builtin's parameter is the user's. A generic pointer stands for those into each space.
func sameParam(builtin, own *types.Type) bool {
	if builtin.Kind == types.Pointer && own.Kind == types.Pointer && builtin.Elem.Space == types.Generic {
		return own.Elem.Space != types.Constant && types.Identical(builtin.Elem, own.Elem)
	}
	return own.Kind != types.Unknown && types.Identical(builtin, own)
}

func clash(pass *analyzer.Pass, o *ast.Object, r builtins.Requirement, what string) {
	if who := holders(pass, o, r); who != "" {
		pass.Report(analyzer.Diagnostic{Range: o.Pos().Range(), Fold: o.Name.String(), Message: fmt.Sprintf(
			"'%s' is the name of %s, so this is refused %s; give it another name", o.Name, what, who)})
	}
}

// holders says which compilers both have a builtin and see the declaration of o. It returns "" if there are none.
func holders(pass *analyzer.Pass, o *ast.Object, r builtins.Requirement) string {
	s, branches := pass.Settings, pass.Map.Branches(o.Pos())
	everywhere := r.Since <= target.CL11 && r.Features == nil
	// A definition under a test of the device is a fallback, as is one for a host to switch on or for its own compiler.
	isTest := func(b *preprocess.Branch) bool {
		return slices.ContainsFunc(b.Names(), func(name token.Name) bool {
			return name == o.Name || needs.IsDeviceMacro(name) || needs.VendorsOf(name) != nil ||
				needs.Holds(name, "OPENCL", "OCL", "CL", "KERNEL", "DEVICE", "GPU", "HOST", "CPU", strings.ToUpper(o.Name.String()))
		})
	}
	if len(branches) > 0 && (!everywhere || slices.ContainsFunc(branches, isTest) || needs.NewJudge(pass).Switched(branches)) {
		return ""
	}
	having := s.Targets.Where(func(t *target.Target) bool {
		return t.Newest >= min(r.Since, target.CL20) && (r.Features == nil || t.SupportsAny(r.Features) != target.Never ||
			r.Since == target.CL20 && t.Quirks&target.GenericByDefault != 0)
	})
	precluded := r.Features != nil && !slices.ContainsFunc(r.Features, func(feature string) bool { return !s.Std.Precludes(feature) })
	switch {
	case having == nil || s.Std != target.AnyVersion && (s.Std < r.Since || precluded):
		return ""
	case s.Std == target.AnyVersion && r.Since >= target.CL20:
		if !s.Targets.Any(target.GenericByDefault) && !s.Targets.Has(target.PoCL) {
			return ""
		}
		return "under OpenCL C 2.0, and on NVIDIA and PoCL without -cl-std"
	case r.Features != nil && !slices.ContainsFunc(r.Features, s.Std.Promises):
		return "on devices with " + r.Features[0]
	}
	return "by compilers that declare their builtins beforehand, as NVIDIA's and PoCL's do"
}
