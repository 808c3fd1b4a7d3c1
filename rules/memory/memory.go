// Package memory holds the rules about memory faults that one device forgives.
package memory

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{Uninitialized, SelectGuardedLoad, MisalignedCast, UnprovenAlignment, StrictAliasing, OutOfBounds}
