package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage that may gather between collections: twice the live heap, within these bounds. Go's default, as much as
// the live heap and 4 MiB at first, collects far too often in a short run and lets a large one double.
const (
	leastGarbage = 64 << 20
	mostGarbage  = 224 << 20
	// goMinimumHeap is the heap at which Go first collects, when the percentage is 100.
	goMinimumHeap = 4 << 20
)

// paceCollector sets the garbage collector's pace, now and after each collection, unless the user has set it.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(goMinimumHeap)
	}
}

func pace(live uint64) {
	live = max(live, goMinimumHeap)
	garbage := max(min(max(2*live, leastGarbage), mostGarbage), live/3)
	debug.SetGCPercent(int(100 * garbage / live))
	// The cleanup of an object that nothing refers to runs after the next collection.
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		pace(sample[0].Value.Uint64())
	}, struct{}{})
}
