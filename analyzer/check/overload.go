package check

import (
	"cmp"
	"slices"

	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/types"
)

// An argument is what overload resolution needs to know of one.
type argument struct {
	typ  *types.Type // decayed, and with the access qualifier of an image
	zero bool        // it may be a null pointer constant
}

// argumentsOf describes a call's checked arguments, in a buffer that the next call reuses.
func (c *checker) argumentsOf(x *ast.Call) []argument {
	c.arguments = c.arguments[:0]
	for _, arg := range x.Args {
		t := arg.Type().Decay()
		c.arguments = append(c.arguments, argument{t, (t.Kind == types.Int || t.Kind == types.Pointer) && mayBeZero(arg)})
	}
	return c.arguments
}

// A rank says how well an argument fits a parameter. The order is clang's, which all current drivers follow.
type rank uint8

const (
	exact rank = iota
	addsQualifiers
	promotion
	conversion
	widening // of a scalar to a vector
	// wrongTarget is a pointer to another type, or one that loses qualifiers. It is chosen only if nothing else fits.
	wrongTarget
	noFit
)

// A reading is a kind of device and language under which a call is resolved.
type reading struct {
	std        target.Version
	narrow     bool // size_t has 32 bits
	singleOnly bool // float is the only floating-point type
}

func (r reading) kind(t *types.Type) types.Kind {
	if r.narrow && t.AddressSized {
		return t.Kind - types.Long + types.Int
	}
	return t.Kind
}

// fit ranks an argument, and says whether it is in the wrong address space or has the wrong access. Those are for other
// rules to report, so they only make a candidate the last resort.
func (r reading) fit(arg argument, param *types.Type) (_ rank, misplaced bool) {
	from := arg.typ
	switch {
	case from.Kind == types.Unknown || param.Kind == types.Unknown:
		return exact, false
	case from.IsArithmetic() && param.IsArithmetic():
		return r.fitNumber(from, param), false
	case from.IsArithmetic() && param.Kind == types.Vector:
		return widening, false
	case from.Kind == types.Pointer && param.Kind == types.Pointer && !arg.zero:
		return r.fitPointer(from.Elem, param.Elem)
	case from.Kind == types.Image && types.Identical(from, param):
		return exact, param.Access != types.NoAccess && param.Access != max(from.Access, types.ReadOnly)
	case types.Identical(from, param):
		return exact, false
	case converts(from, param, arg.zero):
		return conversion, false
	}
	return noFit, false
}

func (r reading) fitNumber(from, to *types.Type) rank {
	switch a, b := r.kind(from), r.kind(to); {
	case a == b && (a != types.Enum || types.Identical(from, to)):
		return exact
	case a < types.Int && b == types.Int, a == types.Enum && b == promoted(from).Kind, a == types.Float && b == types.Double:
		return promotion
	}
	return conversion
}

func (r reading) fitPointer(from, to *types.Type) (_ rank, misplaced bool) {
	placed := sameSpace(from.Space, to.Space, r.std)
	misplaced = !placed && (to.Space != types.Generic && to.Space != types.Unqualified || from.Space == types.Constant)
	switch {
	case from.Kind == types.Unknown:
		return exact, misplaced
	case from.Const && !to.Const && to.Space != types.Constant || from.Volatile && !to.Volatile:
		return wrongTarget, misplaced
	case compatible(from, to, anyQualifiers):
		if from.Const != to.Const && !misplaced || from.Volatile != to.Volatile || !placed && !misplaced {
			return addsQualifiers, misplaced
		}
		return exact, misplaced
	case from.Kind == types.Void || to.Kind == types.Void:
		return conversion, misplaced
	}
	return wrongTarget, misplaced
}

// A verdict is how resolution ends.
type verdict uint8

const (
	resolved  verdict = iota
	undecided         // something unknown decides it
	ambiguous
	unmatched
)

// none is the index of no overload.
const none = -1

// A resolution is the outcome of matching arguments against overloads.
type resolution struct {
	verdict verdict
	exact   bool
	// best is the chosen overload, or else the nearest one. rival fits as well as it does.
	best, rival int
	// stray is the argument that points to a type which no overload takes, if that is why none fits.
	stray int
	// result is the type that an undecided call has whichever overload is chosen.
	result *types.Type
	// These say how it ends where size_t has 32 bits.
	narrowBest, narrowRival int
	narrowResolves          bool
}

// A candidate is an overload that the arguments can be passed to.
type candidate struct {
	index int
	ranks []rank
	// faults counts wrong targets, which weigh most, and misplaced arguments.
	faults int
}

const wrongTargetWeight = 1 << 16

// beats reports whether a fits no argument worse than b does, and one better.
func (a *candidate) beats(b *candidate) bool {
	better := false
	for i, own := range a.ranks {
		if own > b.ranks[i] {
			return false
		}
		better = better || own < b.ranks[i]
	}
	return better
}

// candidates returns the overloads that fit with the fewest faults, and the nearest of those that do not fit.
func candidates(signatures []*types.Signature, args []argument, r reading) (fitting []candidate, nearest int) {
	nearest, leastDistance := none, 0
	ranks := make([]rank, len(args))
	for index, signature := range signatures {
		if !signature.Open && !takes(signature, len(args)) || r.singleOnly && usesOtherFloats(signature) {
			continue
		}
		faults, distance := 0, 0
		for i, arg := range args {
			ranks[i] = widening // for the arguments of an ellipsis
			if i < len(signature.Params) && !signature.Open {
				var misplaced bool
				if ranks[i], misplaced = r.fit(arg, signature.Params[i]); misplaced {
					faults++
				}
				if ranks[i] == noFit && arg.typ.Len != signature.Params[i].Len {
					distance += int(noFit)
				}
			}
			if distance += int(ranks[i]); ranks[i] == wrongTarget {
				faults += wrongTargetWeight
			}
		}
		switch {
		case slices.Contains(ranks, noFit):
			if nearest == none || distance < leastDistance {
				nearest, leastDistance = index, distance
			}
		case len(fitting) > 0 && faults < fitting[0].faults:
			fitting = fitting[:0]
			fallthrough
		case len(fitting) == 0 || faults == fitting[0].faults:
			fitting = append(fitting, candidate{index, slices.Clone(ranks), faults})
		}
	}
	return fitting, nearest
}

func usesOtherFloats(signature *types.Signature) bool {
	return slices.ContainsFunc(signature.Params, func(param *types.Type) bool {
		return param.Lane().IsFloat() && param.Lane().Kind != types.Float
	})
}

// choose resolves a call under one reading. Of overloads that differ only in address spaces, the first wins a tie.
func choose(signatures []*types.Signature, args []argument, r reading) resolution {
	fitting, nearest := candidates(signatures, args, r)
	outcome := resolution{verdict: unmatched, best: nearest, rival: none, stray: none, narrowBest: none, narrowRival: none}
	if len(fitting) == 0 {
		return outcome
	}
	best := &fitting[0]
	for i := range fitting {
		if fitting[i].beats(best) {
			best = &fitting[i]
		}
	}
	chosen := signatures[best.index]
	outcome.verdict, outcome.best, outcome.result = resolved, best.index, valueOf(chosen.Result)
	vague := slices.ContainsFunc(args, func(arg argument) bool { return isVague(arg.typ) })
	for i := range fitting {
		other := &fitting[i]
		signature := signatures[other.index]
		vague = vague || signature.Open || slices.ContainsFunc(signature.Params, isVague)
		if !types.Identical(signature.Result, chosen.Result) {
			outcome.result = unknown
		}
		if outcome.rival == none && !best.beats(other) && !differInSpacesAlone(signature, chosen, args) {
			outcome.rival = other.index
		}
	}
	switch {
	case vague && len(fitting) > 1:
		outcome.verdict = undecided
	case outcome.rival != none && best.faults >= wrongTargetWeight:
		outcome.verdict, outcome.stray = unmatched, slices.Index(best.ranks, wrongTarget)
	case outcome.rival != none:
		outcome.verdict = ambiguous
	default:
		outcome.exact = best.faults == 0 && !slices.ContainsFunc(best.ranks, func(r rank) bool { return r > addsQualifiers })
	}
	return outcome
}

// isVague reports whether a type is too little known to rank.
func isVague(t *types.Type) bool {
	return t.Kind == types.Unknown || t.Kind == types.Pointer && t.Elem.Kind == types.Unknown
}

// differInSpacesAlone reports whether only the reading of address spaces can tell two overloads apart.
// A null pointer has no space under any reading.
func differInSpacesAlone(a, b *types.Signature, args []argument) bool {
	if len(a.Params) != len(b.Params) {
		return false
	}
	for i, p := range a.Params {
		if !compatible(p, b.Params[i], anyQualifiers) || i < len(args) && args[i].zero && !types.Identical(p, b.Params[i]) {
			return false
		}
	}
	return true
}

// resolve resolves a call for a 64-bit device, and notes what a 32-bit one makes of it.
func (c *checker) resolve(signatures []*types.Signature, args []argument) resolution {
	outcome := choose(signatures, args, reading{std: c.Std})
	if slices.ContainsFunc(args, func(arg argument) bool { return arg.typ.AddressSized }) {
		narrow := choose(signatures, args, reading{std: c.Std, narrow: true})
		outcome.narrowResolves = narrow.verdict == resolved
		if narrow.verdict == ambiguous {
			outcome.narrowBest, outcome.narrowRival = narrow.best, narrow.rival
		}
	}
	return outcome
}

// A memo is the resolution of one built-in for one list of arguments. Each built-in has a short list of them.
type memo struct {
	key memoKey
	resolution
	next  *memo
	count int
}

// maxMemos keeps the lists short whatever a long-running process is fed.
const maxMemos = 256

// A memoKey stands for the arguments of a call without holding on to the program's types.
type memoKey struct {
	codes [7]uint16
	std   uint16
	image string
}

// keyOf encodes arguments, unless one has a type of the program's own or another rare one.
func keyOf(args []argument, std target.Version) (key memoKey, ok bool) {
	if len(args) > len(key.codes) {
		return key, false
	}
	key.std = uint16(std)
	for i, arg := range args {
		// From the top: 3 bits of space or access, then const, volatile, pointer, size_t or zero, 3 of lanes and 6 of kind.
		t, code := arg.typ, uint16(0)
		if t.Kind == types.Pointer {
			t = t.Elem
			code = uint16(t.Space)<<13 | bit(t.Const)<<12 | bit(t.Volatile)<<11 | 1<<10
		}
		switch {
		case t.Kind == types.Vector:
			lanes := slices.Index([]int64{2, 3, 4, 8, 16}, t.Len)
			if lanes < 0 {
				return key, false
			}
			t, code = t.Elem, code|uint16(lanes+1)<<6
		case t.Kind == types.Image && key.image == "" && code == 0:
			key.image, code = t.Opaque, uint16(t.Access)<<13
		case t.Kind > types.LongDouble && t.Kind != types.Sampler && t.Kind != types.Event:
			return key, false
		}
		key.codes[i] = code | bit(t.AddressSized || arg.zero)<<9 | uint16(t.Kind+1)
	}
	return key, true
}

func bit(set bool) uint16 {
	if set {
		return 1
	}
	return 0
}

// resolveBuiltin resolves a call of a built-in. The result is shared, and must not be changed.
func (c *checker) resolveBuiltin(entry *predeclared, args []argument) *resolution {
	key, keyed := keyOf(args, c.Std)
	first := entry.resolutions.Load()
	for m := first; m != nil && keyed; m = m.next {
		if m.key == key {
			return &m.resolution
		}
	}
	m := &memo{key: key, resolution: c.resolve(signaturesOf(entry.Builtin), args), next: first}
	if m.count = cmp.Or(first, m).count + 1; keyed && m.count <= maxMemos {
		entry.resolutions.CompareAndSwap(first, m) // losing the race only costs resolving it again
	}
	return &m.resolution
}
