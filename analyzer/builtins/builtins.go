// Package builtins is the table of OpenCL C's built-in functions, types and constants, with those of the Khronos and
// vendor extensions. An entry is expanded when it is first asked for, so start-up pays for none of them.
package builtins

import (
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

// A Function is all the overloads of one built-in name. It is immutable.
type Function struct {
	Name      string
	Class     Class
	Overloads []*Overload
	// Custom marks a function that no list of overloads describes, such as as_float4, to_global, read_pipe,
	// enqueue_kernel or __builtin_astype. The checker types its calls by name.
	Custom bool
	// Guessed marks a Custom function that is known only by the prefix of its name, and so may not exist.
	Guessed bool
	// Needs is what every overload needs.
	Needs Requirement
}

// An Overload is one signature of a built-in function.
// A pointer parameter into types.Generic takes any space but __constant. An image parameter with no access qualifier
// takes any image of its type, and a read_write image serves for a qualified one unless the overload takes a sampler.
type Overload struct {
	types.Signature
	Needs Requirement
}

// A Requirement says where something is available: both its parts must hold. A version may promise a feature
// (see target.Version.Promises). That half and double need their extensions goes without saying.
type Requirement struct {
	Since target.Version // the first version that has it, or AnyVersion
	// Features lists extension or feature macros, any one of which provides it.
	Features []string
}

// A Class groups built-in functions by what they do.
type Class uint8

// The classes of built-in function.
const (
	Other               Class = iota
	Pure                      // the result depends on the arguments alone, and only pointer arguments are written through
	Conversion                // convert_T
	Reinterpretation          // as_T
	WorkItem                  // get_global_id and its kin, those of sub-groups included
	VectorLoad                // vloadN, vload_halfN and vloada_halfN
	VectorStore               // vstoreN, vstore_halfN and vstorea_halfN
	Barrier                   // barrier and work_group_barrier
	SubGroupBarrier           // sub_group_barrier
	Fence                     // mem_fence and its kin
	AsyncCopy                 // async_work_group_copy, its kin and wait_group_events
	WorkGroupCollective       // all work-items of a work-group must reach it
	SubGroupCollective        // all work-items of a sub-group must reach it
	SubGroupNonUniform        // it exchanges data among whichever work-items of a sub-group reach it
	Atomic
	ImageRead
	ImageWrite
	ImageQuery
	Printf
)

// A NamedType is a predeclared type name, such as uint, float4, size_t or image2d_t.
type NamedType struct {
	Type  *types.Type
	Needs Requirement
}

// A Constant is a predeclared name that is not a macro, such as true or memory_order_relaxed.
type Constant struct {
	Type  *types.Type
	Value int64
	Needs Requirement
}
