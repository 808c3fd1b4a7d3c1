package bounds

import (
	"slices"
	"sync"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// So many of a function's calls are followed, with so many arguments each, for so many steps.
const (
	mostCalls     = 256
	mostArguments = 8
	helperSteps   = 20_000
)

// An argument is an integer, or a pointer into a variable.
type argument struct {
	value span // of a pointer, its offset in bytes
	// The sizes of the variable and of its elements. Both are 0 for an integer.
	length, element int64
}

// passed holds all that a helper's overruns depend on, so calls that pass the same share one search.
type passed struct {
	arguments [mostArguments]argument
	// byAll says that every work-item of a kernel makes the call, in a work-group of this size.
	byAll bool
	size  [3]int64
}

// A CallOverrun is a helper's access outside the variable that a call gave it. Its Array is the caller's name for that.
type CallOverrun struct {
	Overrun
	Call *ast.Call
}

// FindInCalls returns the first overrun of each call by which a function hands its arrays to a helper.
func FindInCalls(u *unit.Unit, function *unit.Decl, size [3]int64) (found []CallOverrun) {
	c, followed := newChecker(function, size), 0
	for _, call := range c.info.Calls {
		if followed == mostCalls || call.Callee == nil || call.Callee.Kind != ast.Func || !slices.ContainsFunc(call.Args, c.mayLocate) {
			continue
		}
		helper := flow.CalledDefinition(u, call)
		if helper == nil {
			continue
		}
		given, arrays := c.pass(call)
		if arrays == [mostArguments]*ast.Ident{} {
			continue
		}
		followed++
		given.byAll, given.size = function.Function.Kernel, size
		overruns := given.overrunsIn(helper)
		if overruns != nil && given.byAll && flow.TestsBefore(function, call) != nil {
			given.byAll = false
			overruns = given.overrunsIn(helper)
		}
		if overruns != nil && c.reaches(call) {
			o := overruns[0]
			o.Array = arrays[parameterIndex(helper, o.Array.(*ast.Ident).Object)]
			found = append(found, CallOverrun{o, call})
		}
	}
	return found
}

// pass returns the arguments that are the same whenever the call is made, and the variables that they lead into.
func (c *checker) pass(call *ast.Call) (given passed, arrays [mostArguments]*ast.Ident) {
	c.bound, c.counters = true, c.counters[:0]
	for i, arg := range call.Args[:min(len(call.Args), mostArguments)] {
		var a argument
		var array *ast.Ident
		c.asked = [3]bool{}
		if arg.Type().Decay().Kind != types.Pointer {
			a.value = c.eval(arg)
		} else if array, a.value = c.locate(arg); array != nil {
			a.length, a.element = c.extent(array)
		}
		if a.value.isPoint() && c.asked == [3]bool{} {
			given.arguments[i], arrays[i] = a, array
		}
	}
	return given, arrays
}

// searches is the key under which a helper keeps its overruns by what it was passed.
type searches struct{}

func (p passed) overrunsIn(helper *unit.Decl) []Overrun {
	done := helper.Memo(searches{}, func() any { return new(sync.Map) }).(*sync.Map)
	overruns, ok := done.Load(p)
	if !ok {
		c, given := newChecker(helper, p.size), p
		c.passed, c.steps = &given, helperSteps
		overruns, _ = done.LoadOrStore(p, c.find())
	}
	return overruns.([]Overrun)
}

// reaches reports whether there is a witness that the call is made.
func (c *checker) reaches(call *ast.Call) bool {
	c.found = nil
	c.check(call, func() reach { return reach{offset: exactly(0), width: 1, element: 1} })
	return c.found != nil
}

// argumentFor returns what the call at hand gives to a parameter that keeps its value.
func (c *checker) argumentFor(object *ast.Object) argument {
	if c.passed == nil || object.Kind != ast.Parameter {
		return argument{}
	}
	if i := parameterIndex(c.function, object); i >= 0 && i < mostArguments && !c.mayChange(object) {
		return c.passed.arguments[i]
	}
	return argument{}
}

func parameterIndex(function *unit.Decl, object *ast.Object) int {
	return slices.IndexFunc(function.Function.Declarator.Params(), func(p *ast.Param) bool { return p.Declarator.Object == object })
}
