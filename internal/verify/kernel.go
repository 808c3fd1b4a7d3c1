package verify

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/check"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
	"github.com/cllint/cllint/analyzer/unit"
)

// A Kernel is what the source says about how to launch one kernel.
type Kernel struct {
	Name string
	Decl *unit.Decl
	// Required is its reqd_work_group_size, or all zero.
	Required [3]int

	unit      *unit.Unit
	settings  *analyzer.Settings
	params    []*ast.Object
	functions []*unit.Decl // all that it reaches, itself included

	// sources holds all that a variable is made of, and for a helper's parameter all that is passed for it.
	sources map[*ast.Object]flow.Sources
	origins map[*ast.Object]origin
	uses    map[*ast.Object]*use
	loops   []*ast.Loop

	// These say in which dimensions it asks for each id.
	globalID, groupID, localID dimensions
	// localLength is, in each dimension, the length of the shortest __local array that the local id indexes; or 0.
	localLength [3]int

	cooperates bool // it has a barrier or __local memory
	barriers   bool
	floats     bool
	recurses   bool
	jumps      bool // it has a goto, assembly, or code that was not understood
	// unordered says that a sound run's result may depend on the schedule or the device: it has atomics or sub-groups.
	unordered bool
	prints    bool
}

// dimensions is a set of the numbers 0 to 2.
type dimensions uint8

func (d dimensions) has(n int) bool { return d&(1<<n) != 0 }

// NewKernel studies a kernel of a unit that was loaded with these settings.
func NewKernel(u *unit.Unit, decl *unit.Decl, settings *analyzer.Settings) *Kernel {
	k := &Kernel{
		Name: decl.Function.Name.String(), Decl: decl, unit: u, settings: settings, params: parameters(decl), functions: u.Reachable(decl),
		sources: map[*ast.Object]flow.Sources{}, origins: map[*ast.Object]origin{}, uses: map[*ast.Object]*use{},
	}
	if attribute := decl.Function.Attribute("reqd_work_group_size"); attribute != nil && len(attribute.Args) == len(k.Required) {
		for d, arg := range attribute.Args {
			size, _ := check.IntValue(arg)
			k.Required[d] = int(min(max(size, 1), maxItems))
		}
	}
	for _, param := range k.params {
		k.uses[param] = new(use)
	}
	for _, function := range k.functions {
		k.noteObjects(function)
	}
	for _, function := range k.functions {
		for _, call := range function.Info().Calls {
			k.noteCall(function, call)
		}
	}
	for _, function := range k.functions {
		ast.Inspect(function.Body(), k.noteUse)
	}
	return k
}

func parameters(function *unit.Decl) (params []*ast.Object) {
	for _, param := range function.Function.Declarator.Params() {
		params = append(params, param.Declarator.Object)
	}
	return params
}

func (k *Kernel) noteObjects(function *unit.Decl) {
	definitions := flow.DefinitionsOf(function)
	k.jumps = k.jumps || function.Skipped() > 0 || len(function.Info().Assumed) > 0
	for _, object := range function.Info().Objects {
		k.sources[object] = definitions.Of(object)
		t := object.Type
		k.cooperates = k.cooperates || t.Space == types.Local || t.Kind == types.Pointer && t.Elem.Space == types.Local
	}
}

func (k *Kernel) noteCall(caller *unit.Decl, call *ast.Call) {
	if callee := flow.CalledDefinition(k.unit, call); callee != nil {
		for i, param := range parameters(callee) {
			if sources := k.sources[param]; i < len(call.Args) {
				sources.Values = append(sources.Values, call.Args[i])
				k.sources[param] = sources
			}
		}
		// Callees come before their callers unless they recurse.
		k.recurses = k.recurses || slices.Index(k.functions, callee) >= slices.Index(k.functions, caller)
	}
}

// idOf returns the name of the work-item function that a call names, and the dimension that it asks for.
func idOf(call *ast.Call) (name string, dimension int) {
	builtin := call.Builtin()
	if builtin == nil || builtin.Class != builtins.WorkItem {
		return "", 0
	}
	if len(call.Args) == 1 {
		if d, known := check.IntValue(call.Args[0]); known && 0 <= d && d < 3 {
			dimension = int(d)
		}
	}
	return strings.Replace(builtin.Name, "_linear", "", 1), dimension
}

func (k *Kernel) noteBuiltin(call *ast.Call, builtin *builtins.Function) {
	switch name, d := idOf(call); name {
	case "get_global_id":
		k.globalID |= 1 << d
	case "get_group_id":
		k.groupID |= 1 << d
	case "get_local_id", "get_sub_group_id", "get_sub_group_local_id":
		k.localID |= 1 << d
	}
	switch builtin.Class {
	case builtins.Barrier, builtins.AsyncCopy, builtins.WorkGroupCollective:
		k.cooperates, k.barriers = true, true
	case builtins.Atomic:
		k.unordered = true
	case builtins.Printf:
		k.prints = true
	case builtins.ImageRead, builtins.ImageWrite:
		k.noteImage(call, builtin.Name)
	}
	k.unordered = k.unordered || strings.Contains(builtin.Name, "sub_group")
}

func (k *Kernel) noteImage(call *ast.Call, function string) {
	_, suffix, _ := strings.Cut(function, "_image")
	if len(call.Args) == 0 || suffix != "i" && suffix != "ui" {
		return
	}
	for _, param := range k.originOf(call.Args[0]).params {
		k.uses[param].channel = suffix[0]
	}
}

// noteUse records what one node shows of the kernel.
func (k *Kernel) noteUse(node ast.Node) bool {
	if x, ok := node.(ast.Expr); ok && x.Type() != nil && x.Type().Lane().IsFloat() {
		k.floats = true
	}
	switch n := node.(type) {
	case *ast.Call:
		if builtin := n.Builtin(); builtin != nil {
			k.noteBuiltin(n, builtin)
		}
	case *ast.Jump:
		k.jumps = k.jumps || n.Keyword == token.Goto
	case *ast.Asm:
		k.jumps, k.unordered = true, true
	case *ast.Loop:
		k.loops = append(k.loops, n)
		k.noteLoop(n)
	case *ast.Binary:
		k.noteOperation(n.Op, n.X, n.Y)
	case *ast.Assign:
		k.noteOperation(n.Op.Operation(), n.X, n.Y)
	case *ast.Index:
		k.noteSubscript(n)
	}
	return true
}

func (k *Kernel) noteSubscript(index *ast.Index) {
	array := index.X.Type()
	call, ok := k.copied(index.Index).(*ast.Call)
	if !ok || array.Kind != types.Array || array.Space != types.Local || array.Len < 1 {
		return
	}
	if name, d := idOf(call); name == "get_local_id" && (k.localLength[d] == 0 || array.Len < int64(k.localLength[d])) {
		k.localLength[d] = int(min(array.Len, maxItems))
	}
}

// copied looks through casts and through variables that are only ever a copy of something.
func (k *Kernel) copied(x ast.Expr) ast.Expr {
	for range 16 { // a variable may be initialised with itself
		switch n := ast.Unparen(x).(type) {
		case *ast.Cast:
			x = n.X
		case *ast.Ident:
			sources := k.sources[n.Object]
			if len(sources.Values) != 1 || len(sources.Steps) > 0 || k.uses[n.Object] != nil {
				return n
			}
			x = sources.Values[0]
		default:
			return n
		}
	}
	return x
}
