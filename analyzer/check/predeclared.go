package check

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/analyzer/types"
)

// The types that the checker gives most often.
var (
	// unknown has an unknown space too, because whatever the host supplies may be an lvalue that lives anywhere.
	unknown     = types.Basic(types.Unknown).In(types.UnknownSpace)
	voidType    = types.Basic(types.Void)
	intType     = types.Basic(types.Int)
	sizeType    = &types.Type{Kind: types.ULong, AddressSized: true}
	ptrdiffType = &types.Type{Kind: types.Long, AddressSized: true}
)

// A predeclared is what a name means where nothing declares it: a built-in, or else a name that the host supplies.
// There is one for each name in the whole process.
type predeclared struct {
	ast.Object
	resolutions atomic.Pointer[memo]
}

const predeclaredPageSize = 256

type predeclaredPage [predeclaredPageSize]atomic.Pointer[predeclared]

// predeclaredNames is indexed by name. Reading it takes no lock.
var predeclaredNames struct {
	growing sync.Mutex
	pages   atomic.Pointer[[]*predeclaredPage]
}

func predeclaredAs(name token.Name) *predeclared {
	if pages := predeclaredNames.pages.Load(); pages != nil && int(name/predeclaredPageSize) < len(*pages) {
		if entry := (*pages)[name/predeclaredPageSize][name%predeclaredPageSize].Load(); entry != nil {
			return entry
		}
	}
	slot := predeclaredSlot(name)
	slot.CompareAndSwap(nil, &predeclared{Object: predeclare(name)})
	return slot.Load()
}

func predeclaredSlot(name token.Name) *atomic.Pointer[predeclared] {
	predeclaredNames.growing.Lock()
	defer predeclaredNames.growing.Unlock()
	var pages []*predeclaredPage
	if old := predeclaredNames.pages.Load(); old != nil {
		pages = *old
	}
	page := int(name / predeclaredPageSize)
	if page >= len(pages) {
		grown := slices.Grow(pages, page+1-len(pages)) // readers keep the shorter slice
		for len(grown) <= page {
			grown = append(grown, new(predeclaredPage))
		}
		predeclaredNames.pages.Store(&grown)
		pages = grown
	}
	return &pages[page][name%predeclaredPageSize]
}

func predeclare(name token.Name) ast.Object {
	text := name.String()
	if named := builtins.LookupType(text); named != nil {
		return ast.Object{Kind: ast.Typedef, Name: name, Type: named.Type}
	}
	if constant := builtins.LookupConstant(text); constant != nil {
		return ast.Object{Kind: ast.Constant, Name: name, Type: constant.Type, Value: constant.Value, ValueKnown: constant.Type.IsInteger()}
	}
	if text == "__func__" || text == "__FUNCTION__" || text == "__PRETTY_FUNCTION__" {
		return ast.Object{Kind: ast.Constant, Name: name, Type: stringType(types.UnknownLen)}
	}
	if function := builtins.LookupFunction(text); function != nil {
		return ast.Object{Kind: ast.Builtin, Name: name, Type: unknown, Builtin: function}
	}
	return ast.Object{Kind: ast.Assumed, Name: name, Type: unknown}
}

// assumedObject returns the object that stands for name where the host supplies it.
func assumedObject(name token.Name) *ast.Object {
	if entry := predeclaredAs(name); entry.Kind == ast.Assumed {
		return &entry.Object
	}
	return &ast.Object{Kind: ast.Assumed, Name: name, Type: unknown}
}
