package portability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/layout"
	"github.com/cllint/cllint/rules/internal/needs"
)

// ReservedIdentifier finds declarations of names that some compiler keeps for itself.
var ReservedIdentifier = &analyzer.Analyzer{
	Name:    "reserved-identifier",
	Summary: "a name that some compiler reserves",
	Doc: "Three kinds of name build on one compiler and are a syntax error or a redefinition on another:\n\n" +
		"- `and`, `or`, `not`, `xor`, `compl` and C++'s other words for operators, on compilers that use a C++ parser, such as PowerVR's.\n" +
		"- `pipe` and `generic`, which are keywords from 2.0 on. NVIDIA and PoCL take them so without being asked for 2.0.\n" +
		"- At file scope, the type names that the specification reserves and Apple declares: `quad`, `complex`, `imaginary`, " +
		"`bool4`, `float4x4`, and vectors of other lengths, such as `float5` and `uint32`. For functions, also " +
		"`make_float4` and its kin, which are macros there.\n\n" +
		"Choose another name. `--fix` adds an underscore to the name of a local variable or parameter. " +
		"A file gets one finding for each kind.",
	Bad:      "__kernel void either(__global int2 *flag)\n{\n    size_t i = get_global_id(0);\n    int or = flag[i].x | flag[i].y;\n    flag[i].x = or;\n}\n",
	Good:     "__kernel void either(__global int2 *flag)\n{\n    size_t i = get_global_id(0);\n    int set = flag[i].x | flag[i].y;\n    flag[i].x = set;\n}\n",
	Reports:  []string{"https://github.com/artyom-beilis/dlprimitives/pull/28"},
	Group:    analyzer.Vendor,
	Severity: analyzer.Warning,
	Run:      reservedIdentifier,
}

func reservedIdentifier(pass *analyzer.Pass) any {
	var renamed []token.Name // one fix renames all of a function's variables of that name
	for _, o := range pass.Decl.Info().Objects {
		if o.Declarator == nil || !o.Declarator.Name.IsValid() || o.Declarator.HostNamed {
			continue
		}
		why, severity := whyReserved(pass.Settings, o)
		if why == "" || isForOneVendor(pass, o.Pos()) || isSparedFromApple(pass, o) {
			continue
		}
		d := analyzer.Diagnostic{Range: o.Pos().Range(), Severity: severity, Fold: why, Message: fmt.Sprintf("'%s' is %s; choose another name", o.Name, why)}
		if !slices.Contains(renamed, o.Name) {
			d.Fixes, renamed = renameLocal(pass, o), append(renamed, o.Name)
		}
		pass.Report(d)
	}
	return nil
}

func whyReserved(s *analyzer.Settings, o *ast.Object) (why string, severity analyzer.Severity) {
	switch name := o.Name.String(); name {
	case "and", "or", "not", "xor", "bitand", "bitor", "compl", "and_eq", "or_eq", "xor_eq", "not_eq":
		// No target stands for PowerVR, so this concerns those who have not narrowed the choice.
		if s.Targets == target.Portable || s.Targets.Has(target.Legacy) {
			return "an operator in C++, so compilers with a C++ parser, such as PowerVR's, refuse it", analyzer.Warning
		}
	case "pipe", "generic":
		if s.Std >= target.CL20 {
			return "a keyword since OpenCL C 2.0", analyzer.Error
		} else if s.Std == target.AnyVersion || name == "generic" {
			return "a keyword since OpenCL C 2.0, so NVIDIA and PoCL refuse it", analyzer.Warning
		}
	default:
		if vector, ok := strings.CutPrefix(name, "make_"); ok && o.Kind == ast.Func && s.Targets.Any(target.ReservesTypeNames) {
			if named := builtins.LookupType(vector); named != nil && named.Type.Kind == types.Vector && named.Type.Elem.Kind != types.Half {
				return fmt.Sprintf("a macro on %s, which garbles this declaration", s.Targets.With(target.ReservesTypeNames)), analyzer.Warning
			}
		}
		if atFileScope(o) && isReservedType(name) && s.Targets.Any(target.ReservesTypeNames) {
			return fmt.Sprintf("a reserved type name, which %s refuses to have declared again", s.Targets.With(target.ReservesTypeNames)), analyzer.Warning
		}
	}
	return "", 0
}

func atFileScope(o *ast.Object) bool {
	return o.Depth == 0 && o.Kind != ast.Field && o.Kind != ast.Parameter
}

// isSparedFromApple reports whether one of Apple's names is declared only where its compiler does not see it.
func isSparedFromApple(pass *analyzer.Pass, o *ast.Object) bool {
	name := o.Name.String()
	return (isReservedType(name) || strings.HasPrefix(name, "make_")) && pass.Map.Excluded(pass.Map.Branches(o.Pos()), func(name token.Name) (int64, bool) {
		return 1, name == o.Name || slices.Contains(needs.VendorsOf(name), target.Apple.Targets()[0])
	})
}

// isReservedType reports whether a name is among the specification's reserved data types that a compiler declares.
func isReservedType(name string) bool {
	if name == "quad" || name == "complex" || name == "imaginary" {
		return true
	}
	if last := name[len(name)-1]; last < '0' || last > '9' {
		return false
	}
	start := strings.IndexAny(name, "0123456789")
	scalar, lanes := name[:start], name[start:]
	isLength := func(lanes string) bool { return slices.Contains([]string{"2", "3", "4", "8", "16"}, lanes) }
	isOddLength := slices.Contains([]string{"5", "6", "7", "9", "10", "11", "12", "13", "14", "15", "32"}, lanes)
	switch scalar {
	case "bool":
		return isLength(lanes)
	case "quad":
		return isLength(lanes) || isOddLength
	case "float", "double":
		rows, columns, _ := strings.Cut(lanes, "x")
		return isOddLength || isLength(rows) && isLength(columns)
	case "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half":
		return isOddLength
	}
	return false
}

// renameLocal returns a fix that renames a function's variable, in the branches not taken too.
func renameLocal(pass *analyzer.Pass, o *ast.Object) []analyzer.SuggestedFix {
	tokens := pass.Decl.Tokens
	if pass.Decl.Function == nil || o.Kind != ast.Variable && o.Kind != ast.Parameter {
		return nil
	}
	for _, t := range tokens {
		if t.Name != o.Name {
			continue
		}
		if _, ok := pass.Map.Editable(t.Range()); !ok {
			return nil
		}
	}
	whole := pass.Map.Span(pass.Map.UseSite(token.Range{First: tokens[0].Pos, Last: tokens[len(tokens)-1].Pos}))
	file, renamed := pass.Map.FileAt(o.Pos()), token.Intern(o.Name.String()+"_")
	if file.Path != whole.File.Path || pass.Map.Macro(renamed) != nil || slices.ContainsFunc(tokens, func(t token.Token) bool { return t.Name == renamed }) {
		return nil
	}
	fix := analyzer.SuggestedFix{Message: fmt.Sprintf("rename it to '%s'", renamed)}
	for i := layout.TokenBefore(file, whole.Start); int(file.Tokens[i].Pos.Offset) < whole.End; i++ {
		switch t := file.Tokens[i]; {
		case t.Name == renamed, t.Name == o.Name && i > 0 && (file.Tokens[i-1].Kind == token.Dot || file.Tokens[i-1].Kind == token.Arrow):
			return nil // the new name is taken, or a member has the old one too
		case t.Name == o.Name:
			end := file.TokenSpan(t.Pos.Offset).End
			fix.Edits = append(fix.Edits, analyzer.Edit{Span: source.Span{File: file.File, Start: end, End: end}, NewText: "_"})
		}
	}
	// A macro that some other branch uses may name the variable, and an outer declaration may share the name.
	fix.Unsafe = macroWords.Of(file, findMacroWords)[o.Name]
	if slices.ContainsFunc(pass.Decl.Info().Globals, func(x *ast.Ident) bool { return x.Name == o.Name }) ||
		slices.ContainsFunc(pass.Decl.Info().Calls, func(c *ast.Call) bool { return c.Callee != nil && c.Callee.Name == o.Name }) {
		return nil
	}
	return []analyzer.SuggestedFix{fix}
}

// macroWords holds the names in the bodies of a file's macros.
var macroWords needs.Memo[map[token.Name]bool]

func findMacroWords(file *preprocess.File) map[token.Name]bool {
	words := map[token.Name]bool{}
	for _, macro := range file.Definitions() {
		for _, t := range macro.Body {
			words[t.Name] = true
		}
	}
	return words
}
