package unset

import (
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/flow"
	"github.com/cllint/cllint/analyzer/unit"
)

// A Fault is the first read of a variable's unset memory.
type Fault struct {
	Object *ast.Object // the variable, or the kernel's __local pointer
	Shared bool        // it is __local memory
	// At is the read, or the argument that leads to it.
	At ast.Expr
	// Inner is the read in a called function, or nil.
	Inner ast.Expr
	// Partly says that other parts of the variable may have been written.
	Partly bool
	// Lane is the unset lane of a vector that is used whole, or -1.
	Lane int
	// Gap is set if only some paths leave the variable unset.
	Gap *Gap

	extent extent
}

// A Resolver settles the suspects of one unit.
type Resolver struct {
	Unit *unit.Unit
	// Pointees returns what the function of that name returns, and may keep it.
	Pointees func(*unit.Decl) *Summary
	// Unseen, if not nil, reports whether text of a function that was not read may write through a parameter.
	Unseen func(function *unit.Decl, param *ast.Object) bool

	effects map[*variable]*effect
}

// An effect is what a function and its callees do through one pointer parameter.
type effect struct {
	v       *variable
	written cells
	reads   []Fault // those that come before any write of the same bytes
}

// Faults returns the faults of a function, given what Variables returned for it.
func (r *Resolver) Faults(summary *Summary) (faults []Fault) {
	if summary == nil {
		return nil
	}
	for _, v := range summary.variables {
		r.eachFault(v, func(fault Fault, _ cells) bool {
			faults = append(faults, fault)
			return false
		})
	}
	return faults
}

// eachFault calls visit on each suspect that is a fault, with what may be written by then, until it returns false.
func (r *Resolver) eachFault(v *variable, visit func(Fault, cells) bool) {
	var lent cells
	counted := 0
	for _, s := range v.suspects {
		if s.loans < counted {
			lent, counted = 0, 0
		}
		for ; counted < s.loans; counted++ {
			lent |= r.writtenBy(v.loans[counted])
		}
		have := s.have | lent
		fault := Fault{Object: v.object, Shared: v.shared, At: s.at, Partly: have != 0, Lane: s.lane - 1, Gap: s.gap, extent: s.extent}
		if s.loan == nil {
			if v.lacks(s.extent, have) && !visit(fault, have) {
				return
			}
		} else if have&v.full != v.full {
			for _, read := range r.effectOf(*s.loan).reads {
				if fault.extent, fault.Inner = s.loan.place.within(read.extent), read.Inner; fault.Inner == nil {
					fault.Inner = read.At
				}
				if v.lacks(fault.extent, have) && !visit(fault, have) {
					return
				}
			}
		}
	}
}

// writtenBy returns the cells of the lender's variable that a loan may write.
func (r *Resolver) writtenBy(l loan) (written cells) {
	effect := r.effectOf(l)
	if effect.written == allCells {
		return allCells
	}
	effect.v.extents(effect.written, func(e extent) { written |= l.place.v.cover(l.place.within(e)) })
	return written
}

func (r *Resolver) effectOf(l loan) *effect {
	v := r.borrower(l)
	if v == nil {
		return &effect{written: allCells}
	}
	if known := r.effects[v]; known != nil {
		return known
	}
	if r.effects == nil {
		r.effects = map[*variable]*effect{}
	}
	r.effects[v] = &effect{written: allCells} // what a recursive call sees
	result := &effect{v: v, written: v.written}
	for _, inner := range v.loans {
		if result.written != allCells {
			result.written |= r.writtenBy(inner)
		}
	}
	r.eachFault(v, func(fault Fault, have cells) bool {
		if v.cover(fault.extent)&have == 0 {
			result.reads = append(result.reads, fault)
		}
		return len(result.reads) < maxSuspects
	})
	r.effects[v] = result
	return result
}

// borrower returns what the called function calls the memory that it is lent, or nil if that is not known.
func (r *Resolver) borrower(l loan) *variable {
	if function := flow.CalledDefinition(r.Unit, l.call); function != nil {
		if summary := r.Pointees(function); summary != nil {
			for _, v := range summary.variables {
				if v.object.Slot == l.arg && (r.Unseen == nil || !r.Unseen(function, v.object)) {
					return v
				}
			}
		}
	}
	return nil
}
