// Package concurrency holds the rules about barriers and races.
package concurrency

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{BarrierDivergence, BarrierAfterGuard, MissingBarrier, BarrierFenceFlag, DataRace}
