// Package unset finds reads of memory that nothing has written.
//
// One walk of a function keeps, for each variable without an initializer, the parts that may have been written on the
// way to each point. A read of another part is a suspect. Passing the variable's address to a function is a loan, and
// Faults settles suspects once it knows what the borrowers do, so the walk itself can be shared between units.
package unset

import (
	"math/bits"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/types"
)

// far is further than any offset into a variable.
const far = 1 << 40

// cells is a set of the 64 equal parts of a variable. The first and last reach to infinity. A write marks every cell
// that it touches, so no byte of an unmarked cell has been written, however coarse the cells are.
type cells uint64

const allCells = ^cells(0)

// An extent is the bytes [lo, hi) of a variable.
type extent struct {
	lo, hi int64
	// every says that an access touches each of them, as against some that are not known.
	every bool
}

// A variable is memory that is being tracked: a variable, or what a pointer parameter points to.
type variable struct {
	object *ast.Object
	grain  int64 // bytes in a cell
	full   cells // those that hold a byte of it
	// shared marks __local memory, which other work-items write on paths that this one does not take.
	shared bool

	written  cells // anywhere so far
	loans    []loan
	suspects []*suspect

	// The rest is the walk's.
	index     int   // in walker.have
	loopDepth int   // how many loops enclose the declaration
	fresh     cells // written with a value that does not come from reading them unset
	spoiled   cells // read while unset, at spoiledAt
	spoiledAt guard
	gap       *Gap
	gapAt     guard
}

func newVariable(object *ast.Object, t *types.Type, pointee bool) *variable {
	v := &variable{object: object, grain: far, full: allCells, shared: t.Space == types.Local}
	if size, known := t.Size(); known && size > 0 && size < far {
		v.grain = (size + 63) / 64
		if lane, _ := t.Innermost().Lane().Size(); !t.Innermost().IsRecord() {
			v.grain = (v.grain + lane - 1) / lane * lane
		}
		if !pointee {
			v.full = v.cover(extent{hi: size})
		}
	}
	return v
}

// cover returns the cells that e touches.
func (v *variable) cover(e extent) cells {
	if v.grain == far {
		return allCells
	}
	first, last := min(max(e.lo/v.grain, 0), 63), min(max((e.hi-1)/v.grain, 0), 63)
	return allCells << first & (allCells >> (63 - last))
}

// lacks reports whether a read of e meets an unwritten byte when only have may be written.
func (v *variable) lacks(e extent, have cells) bool {
	wanted := v.cover(e) & v.full
	if e.every {
		return wanted&^have != 0
	}
	return wanted != 0 && wanted&have == 0
}

// extents calls visit on each of the cells.
func (v *variable) extents(set cells, visit func(extent)) {
	for ; set != 0; set &= set - 1 {
		cell := int64(bits.TrailingZeros64(uint64(set)))
		e := extent{lo: cell * v.grain, hi: (cell + 1) * v.grain}
		if cell == 0 {
			e.lo = -far
		}
		if cell == 63 {
			e.hi = far
		}
		visit(e)
	}
}

// A place is where an lvalue or a pointer leads: into v, at an offset from lo to hi inclusive.
// Its v is nil if that memory is not tracked.
type place struct {
	v      *variable
	lo, hi int64
	// sweep is the loop whose rounds visit the offsets one stride apart, if there is one.
	sweep  *loop
	stride int64
}

func (p place) shifted(lo, hi int64) place {
	p.lo, p.hi = min(max(p.lo+lo, -far), far), min(max(p.hi+hi, -far), far)
	return p
}

// within returns where e, counted from p, lies.
func (p place) within(e extent) extent {
	return extent{p.lo + e.lo, p.hi + e.hi, e.every && p.lo == p.hi}
}

// A loan passes a pointer into a variable to a function that the source declares.
type loan struct {
	call  *ast.Call
	arg   int
	place place
}

// A suspect is a read, or a loan that may lead to one, of memory that is unset unless an earlier loan wrote it.
type suspect struct {
	at     ast.Expr
	extent extent
	loan   *loan // replaces extent
	have   cells
	loans  int // how many of the variable's loans may come first
	lane   int // the lane that is unset where others are not, counted from 1; or 0
	gap    *Gap

	firstRound bool  // it happens in the first round of the loops around it, if they run at all
	settled    bool  // later writes cannot come before it
	sweep      *loop // extent.every holds only if this loop runs to its end
}

// A Gap is an arm of an if or a switch that leaves a variable unset where another arm writes it.
type Gap struct {
	// Cond is the condition of an if, and When its value in that arm.
	Cond ast.Expr
	When bool
	// Case is set instead for a switch.
	Case *ast.Case
}
