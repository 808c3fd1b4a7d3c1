package portability

import (
	"fmt"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/needs"
)

// This file holds what the rules about optional features share.

// A use is a mention of a built-in name that not every compiler has.
type use struct {
	name token.Token
	builtins.Requirement
}

func (u use) need() needs.Need { return needs.Need{Requirement: u.Requirement, Name: u.name.Name} }

// isVendors reports whether the name comes from one vendor.
func (u use) isVendors() bool {
	return len(u.Features) > 0 && (target.Owner(u.Features[0]) != nil || strings.HasPrefix(u.Features[0], "cl_img_"))
}

// optionalUses lists a declaration's uses of built-in functions, types and constants that have a requirement.
var optionalUses = &analyzer.Analyzer{
	Name:  "optional-uses",
	Scope: analyzer.PerDecl,
	Run: func(pass *analyzer.Pass) any {
		var uses []use
		add := func(name token.Token, r builtins.Requirement) {
			if r.Since != target.AnyVersion || r.Features != nil {
				uses = append(uses, use{name, r})
			}
		}
		info := pass.Decl.Info()
		for _, s := range info.Specifiers {
			if named := predeclaredType(s); named != nil {
				add(s.TypeName, named.Needs)
			}
		}
		for _, call := range info.Calls {
			if name, ok := ast.Unparen(call.Fun).(*ast.Ident); ok && call.Builtin() != nil {
				add(name.Token, callNeeds(call))
			}
		}
		for _, name := range info.Globals {
			if name.Object.Kind == ast.Constant && name.Object.Declarator == nil {
				if constant := builtins.LookupConstant(name.String()); constant != nil {
					add(name.Token, constant.Needs)
				}
			}
		}
		return uses
	},
}

// predeclaredType returns the built-in handle, atomic or enumeration that the specifiers name, or nil.
func predeclaredType(s *ast.Specifiers) *builtins.NamedType {
	if !s.TypeName.IsValid() || s.Type == nil || s.Type.Kind != types.Enum && s.Type.Kind < types.Image {
		return nil
	}
	named := builtins.LookupType(s.TypeName.String())
	if named == nil || named.Type.Kind != s.Type.Kind || named.Type.Record != s.Type.Record {
		return nil
	}
	return named
}

// callNeeds returns the requirement of a call of a built-in function.
func callNeeds(call *ast.Call) builtins.Requirement {
	f, o := call.Builtin(), call.Overload
	if o == nil || f.Custom {
		return f.Needs
	}
	// Without the overload for a char or short, the argument is promoted and the call still builds.
	if base := f.Overloads[0]; len(o.Params) > 0 && o.Params[0].IsInteger() && o.Params[0].Kind < types.Int && len(base.Params) == len(o.Params) {
		return base.Needs
	}
	return o.Needs
}

// spelling returns the keyword or predeclared name by which the specifiers spell a floating-point type of their own,
// as against one that they have from a typedef.
func spelling(s *ast.Specifiers, keyword token.Kind) token.Token {
	if s.TypeName.IsValid() && builtins.LookupType(s.TypeName.String()) != nil {
		return s.TypeName
	}
	return s.Keyword(keyword)
}

// has reports whether the specifiers give a scalar or vector of a kind.
func has(s *ast.Specifiers, kind types.Kind) bool { return s.Type != nil && s.Type.Lane().Kind == kind }

// converts reports whether a call is of convert_T or as_T for a scalar or vector of the type with that name.
func converts(call *ast.Call, scalar string) bool {
	f := call.Builtin()
	return f != nil && (f.Class == builtins.Conversion || f.Class == builtins.Reinterpretation) && strings.Contains(f.Name, "_"+scalar)
}

// whoLacks names the targets that lack all of some features, as in "Adreno and some Intel and Mali devices".
func whoLacks(set target.Set, features []string) string {
	with := func(support target.Support) target.List {
		return set.Where(func(t *target.Target) bool { return t.SupportsAny(features) == support })
	}
	switch never, sometimes := with(target.Never), with(target.Sometimes); {
	case sometimes == nil:
		return never.String()
	case never == nil:
		return fmt.Sprintf("some %s devices", sometimes)
	default:
		return fmt.Sprintf("%s, and on some %s devices", never, sometimes)
	}
}

// missingFeature returns the diagnostic for something that needs one of the features and has no guard for it.
func missingFeature(pass *analyzer.Pass, at token.Range, what string, features []string, gap *needs.Gap) analyzer.Diagnostic {
	set, feature := pass.Settings.Targets, features[0]
	d := analyzer.Diagnostic{Range: at, Fold: feature}
	advice := fmt.Sprintf("guard it with '#ifdef %s'", feature)
	if gap.Guard != nil {
		advice = fmt.Sprintf("'#if %s' does not promise that, so test for '%s'", gap.Guard, feature)
	}
	if set.Supports(features...) == target.Never && set != target.Portable {
		d.Severity = analyzer.Error
	}
	d.Message = fmt.Sprintf("%s needs %s, which is missing on %s; %s, or declare the need with requires in cllint.toml",
		what, feature, whoLacks(set, features), advice)
	return d
}
