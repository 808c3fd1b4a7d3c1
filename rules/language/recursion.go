package language

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// Recursion finds functions that call themselves, directly or through others.
var Recursion = &analyzer.Analyzer{
	Name:    "recursion",
	Summary: "a function calls itself, directly or through others",
	Doc: "No version of OpenCL C supports recursion, because many devices have no call stack and inline every call. " +
		"Clang's front end and NVIDIA's compiler do not object, so the failure comes late and elsewhere: " +
		"a back end refuses the kernel, a stack overflows, or the driver crashes, as Mesa's has.\n\n" +
		"Write a loop. To walk a tree, keep the nodes still to visit in a small private array.",
	Bad: `static uint gcd(uint a, uint b)
{
    return b == 0 ? a : gcd(b, a % b);
}

__kernel void simplify(__global uint *x, uint divisor)
{
    x[get_global_id(0)] = gcd(x[get_global_id(0)], divisor);
}
`,
	Good: `static uint gcd(uint a, uint b)
{
    while (b != 0) {
        uint rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

__kernel void simplify(__global uint *x, uint divisor)
{
    x[get_global_id(0)] = gcd(x[get_global_id(0)], divisor);
}
`,
	Reports:  []string{"https://github.com/mathiasbourgoin/Sarek/pull/309"},
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Scope:    analyzer.PerUnit,
	Run:      recursion,
}

func recursion(pass *analyzer.Pass) any {
	search := cycleSearch{pass: pass, depth: map[*unit.Decl]int{}}
	for _, function := range pass.Functions {
		search.from(function)
	}
	return nil
}

// A cycleSearch walks the call graph depth first, and reports each call that leads back onto its path.
type cycleSearch struct {
	pass *analyzer.Pass
	path []step
	// depth holds the length of the path with each function that is on it, and finished for those that were.
	depth map[*unit.Decl]int
}

const finished = -1

type step struct {
	function *unit.Decl
	callees  []*unit.Decl // those still to follow
}

func (s *cycleSearch) from(root *unit.Decl) {
	if s.depth[root] == 0 {
		s.push(root)
	}
	for len(s.path) > 0 {
		top := &s.path[len(s.path)-1]
		if len(top.callees) == 0 {
			s.depth[top.function], s.path = finished, s.path[:len(s.path)-1]
			continue
		}
		callee := top.callees[0]
		top.callees = top.callees[1:]
		if depth := s.depth[callee]; depth == 0 {
			s.push(callee)
		} else if depth != finished {
			s.report(s.path[depth-1:])
		}
	}
}

func (s *cycleSearch) push(function *unit.Decl) {
	s.path = append(s.path, step{function, s.pass.Unit.Callees(function)})
	s.depth[function] = len(s.path)
}

// shownSteps is how many calls of a cycle a finding names.
const shownSteps = 8

func (s *cycleSearch) report(cycle []step) {
	first, last := cycle[0].function, cycle[len(cycle)-1].function
	closing := s.certainCall(last, first)
	if closing == nil {
		return
	}
	d := analyzer.Diagnostic{Range: closing.Fun.Range()}
	var through []string
	for i := range min(len(cycle)-1, shownSteps) {
		caller, callee := cycle[i].function, cycle[i+1].function
		call := s.certainCall(caller, callee)
		if call == nil {
			return
		}
		through = append(through, "'"+caller.Function.Name.String()+"'")
		d.Related = append(d.Related, analyzer.Related{
			Range:   call.Fun.Range(),
			Message: fmt.Sprintf("'%s' calls '%s' here", caller.Function.Name, callee.Function.Name),
		})
	}
	route := ""
	if len(through) > 0 {
		route = " through " + strings.Join(through, ", ")
	}
	if len(cycle)-1 > shownSteps {
		route += " and others"
	}
	d.Message = fmt.Sprintf("'%s' calls itself%s, but no version of OpenCL C supports recursion, and devices with no call stack fail on it; write a loop",
		last.Function.Name, route)
	s.pass.Report(d)
}

// certainCall returns a call from caller to callee that no host-supplied name could send elsewhere, or nil.
func (s *cycleSearch) certainCall(caller, callee *unit.Decl) *ast.Call {
	if callee.Function.Declarator.HostNamed {
		return nil
	}
	isUnknown := func(t *types.Type) bool {
		for t.Kind == types.Pointer || t.Kind == types.Array {
			if t = t.Elem; t.Space == types.UnknownSpace {
				return true
			}
		}
		return t.Kind == types.Unknown
	}
	for _, call := range caller.Info().Calls {
		if call.Callee == nil || call.Callee.Kind != ast.Func || s.pass.Unit.Definition(call.Callee) != callee {
			continue
		}
		// A host-supplied qualifier may stand for 'overloadable'.
		mayBeOverloaded := call.Callee.Overloadable || len(call.Callee.Specifiers.Assumed) > 0
		params := call.Callee.Type.Signature.Params
		if !mayBeOverloaded || slices.EqualFunc(call.Args, params, func(arg ast.Expr, param *types.Type) bool {
			t := arg.Type().Decay()
			return !isUnknown(t) && (call.Callee.Overloadable && call.Callee.Previous != nil || types.Identical(t, param))
		}) {
			return call
		}
	}
	return nil
}
