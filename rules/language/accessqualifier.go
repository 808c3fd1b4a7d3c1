package language

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/rules/internal/declared"
)

// AccessQualifier finds access qualifiers that stand where they may not, and images and pipes used against theirs.
var AccessQualifier = &analyzer.Analyzer{
	Name:    "access-qualifier",
	Summary: "__read_only or __write_only is misplaced, or an image or pipe is used against it",
	Doc: "`__read_only`, `__write_only` and `__read_write` qualify images and pipes, and nothing else. Older drivers ignored them on a " +
		"buffer, and current ones refuse them. Write `const` for a buffer that is only read, and nothing for one that is written. " +
		"`--fix` removes such a qualifier.\n\n" +
		"An image or pipe has exactly one access qualifier, and `__read_only` if none is written. It is part of the type: " +
		"a `__write_only` image cannot be read, a `__read_only` one cannot be written, and a function takes only images with the " +
		"qualifier of its parameter. A `__read_write` image cannot be read through a sampler, and a pipe cannot be `__read_write`.",
	Bad: `__kernel void mark_exams(__global const uint *score, __global __write_only uint *passed)
{
    size_t i = get_global_id(0);
    passed[i] = score[i] >= 50;
}
`,
	Good: `__kernel void mark_exams(__global const uint *score, __global uint *passed)
{
    size_t i = get_global_id(0);
    passed[i] = score[i] >= 50;
}
`,
	Reports:  []string{"https://github.com/inkeliz/nanopow/pull/5"},
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Run:      accessQualifier,
}

func accessQualifier(pass *analyzer.Pass) any {
	info := pass.Decl.Info()
	for _, specifiers := range info.Specifiers {
		checkAccessKeywords(pass, specifiers)
	}
	hasAccess := false
	for _, o := range info.Objects {
		if o.Declarator == nil {
			continue
		}
		hasAccess = hasAccess || takesAccess(o.Type)
		for _, derivation := range o.Declarator.Derivations {
			for _, qualifier := range derivation.Qualifiers {
				if qualifier.Kind.IsAccess() {
					reportMisplacedAccess(pass, qualifier, "a pointer")
				}
			}
		}
	}
	if hasAccess {
		for _, call := range info.Calls {
			checkAccessOfArguments(pass, call)
		}
	}
	return nil
}

func takesAccess(t *types.Type) bool { return t.Kind == types.Image || t.Kind == types.Pipe }

func accessOf(keyword token.Kind) types.Access {
	return types.ReadOnly + types.Access(keyword-token.ReadOnly)
}

func checkAccessKeywords(pass *analyzer.Pass, s *ast.Specifiers) {
	access := types.NoAccess
	for _, keyword := range s.Keywords {
		if !keyword.Kind.IsAccess() {
			continue
		}
		if s.Typedef != nil && s.Typedef.Specifiers != nil && takesAccess(s.Typedef.Type) {
			access = max(s.Typedef.Type.Access, types.ReadOnly)
		}
		switch own := accessOf(keyword.Kind); {
		case access != types.NoAccess && own != access:
			pass.Reportf(keyword, "'%s' qualifies a type that is already %s, so compilers refuse it; keep one access qualifier, "+
				"in the typedef if there is one", keyword, access)
		case s.Has(token.PipeKeyword) && own == types.ReadWrite:
			pass.Reportf(keyword, "a pipe cannot be '%s', so every compiler refuses it; use one pipe for each direction", keyword)
		case s.Has(token.PipeKeyword) || takesAccess(s.Type):
			access = own
		case s.Type.Kind != types.Unknown && len(s.Assumed) == 0:
			reportMisplacedAccess(pass, keyword, "'"+s.Type.Bare().String()+"'")
		case qualifiesPointer(pass, s):
			reportMisplacedAccess(pass, keyword, "a pointer")
		}
	}
}

// qualifiesPointer reports whether s declares a pointer, which no host-supplied type can make an image.
func qualifiesPointer(pass *analyzer.Pass, s *ast.Specifiers) bool {
	for _, o := range pass.Decl.Info().Objects {
		if o.Specifiers == s {
			return o.Type.Kind == types.Pointer
		}
	}
	return false
}

func reportMisplacedAccess(pass *analyzer.Pass, keyword token.Token, what string) {
	advice := "remove it"
	if keyword.Kind == token.ReadOnly {
		advice = "write 'const', or nothing"
	}
	pass.Report(analyzer.Diagnostic{
		Range:   keyword.Range(),
		Message: fmt.Sprintf("'%s' is for images and pipes, so current compilers refuse it on %s; %s", keyword, what, advice),
		Fixes:   removeKeyword(pass, keyword),
	})
}

// knownAccess returns the access of an image or pipe, unless the host may supply it.
func knownAccess(t *types.Type, o *ast.Object) types.Access {
	if t.Access != types.NoAccess && t.Access != types.ReadOnly {
		return t.Access
	}
	for ; o != nil && o.Specifiers != nil; o = o.Specifiers.Typedef {
		if o.Specifiers.Has(token.ReadOnly) {
			break
		}
		if len(o.Specifiers.Assumed) > 0 {
			return types.NoAccess
		}
	}
	return types.ReadOnly
}

func checkAccessOfArguments(pass *analyzer.Pass, call *ast.Call) {
	for i, arg := range call.Args {
		if !takesAccess(arg.Type()) || call.Callee == nil {
			continue
		}
		o := declared.Root(arg)
		has := knownAccess(arg.Type(), o)
		if o == nil || has == types.NoAccess {
			continue
		}
		var fault string
		if call.Builtin() != nil {
			fault = builtinMisuse(call, has)
		} else if wanted := parameterAccess(call, i); wanted != types.NoAccess && wanted != has {
			fault = fmt.Sprintf("'%s' takes a %s one, so compilers refuse the call; give both the same access qualifier", call.Callee.Name, wanted)
		}
		if fault != "" {
			pass.Report(analyzer.Diagnostic{
				Range:   arg.Range(),
				Message: fmt.Sprintf("%s is a %s %s but %s", declared.Name(o), has, handleName(arg.Type()), fault),
				Related: declared.Note(o, declared.Name(o)+" is declared here"),
			})
		}
	}
}

func parameterAccess(call *ast.Call, position int) types.Access {
	callee := call.Callee
	if callee.Kind != ast.Func || callee.Overloadable || callee.Type.Signature == nil || callee.Type.Signature.Open {
		return types.NoAccess
	}
	if params := callee.Declarator.Params(); position < len(params) {
		if o := params[position].Declarator.Object; o != nil && takesAccess(o.Type) {
			return knownAccess(o.Type, o)
		}
	}
	return types.NoAccess
}

func builtinMisuse(call *ast.Call, has types.Access) string {
	function := call.Builtin()
	reads, writes := function.Class == builtins.ImageRead, function.Class == builtins.ImageWrite
	switch function.Name {
	case "read_pipe", "reserve_read_pipe", "commit_read_pipe", "work_group_reserve_read_pipe", "work_group_commit_read_pipe",
		"sub_group_reserve_read_pipe", "sub_group_commit_read_pipe":
		reads = true
	case "write_pipe", "reserve_write_pipe", "commit_write_pipe", "work_group_reserve_write_pipe", "work_group_commit_write_pipe",
		"sub_group_reserve_write_pipe", "sub_group_commit_write_pipe":
		writes = true
	}
	switch {
	case reads && has == types.WriteOnly:
		return fmt.Sprintf("'%s' reads it, so every compiler refuses the call; declare it '__read_only', or read from a second one", function.Name)
	case writes && has == types.ReadOnly:
		return fmt.Sprintf("'%s' writes it, so every compiler refuses the call; declare it '__write_only'", function.Name)
	case reads && has == types.ReadWrite && len(call.Args) > 2 && function.Class == builtins.ImageRead &&
		(call.Args[1].Type().Kind == types.Sampler || call.Args[1].Type().IsInteger() && call.Args[2].Type().Kind == types.Vector):
		return fmt.Sprintf("'%s' reads it through a sampler, so every compiler refuses the call; drop the sampler, or declare it '__read_only'", function.Name)
	}
	return ""
}
