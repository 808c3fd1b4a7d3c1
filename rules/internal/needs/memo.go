package needs

import (
	"runtime"
	"sync"
	"weak"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
)

// A Memo keeps what was worked out from a file's tokens, so that the units that share a header share that work too.
type Memo[T any] = memo[preprocess.File, T]

// A memo keeps a value for as long as its immutable subject lives. The value must not refer to the subject.
type memo[Subject, T any] struct{ values sync.Map }

// Of returns the value for a subject.
func (m *memo[Subject, T]) Of(subject *Subject, compute func(*Subject) T) T {
	key := weak.Make(subject)
	value, ok := m.values.Load(key)
	if !ok {
		if value, ok = m.values.LoadOrStore(key, compute(subject)); !ok {
			runtime.AddCleanup(subject, m.values.Delete, any(key))
		}
	}
	return value.(T)
}

// A question is one about a whole unit, which each of its declarations may ask.
type question struct {
	features string
	// since is the version that is needed, and version the one that the device has. Neither matters to Enables.
	since, version target.Version
	exact          bool
}

var unitAnswers memo[preprocess.Map, *sync.Map]

func askOnce(m *preprocess.Map, q question, compute func() bool) bool {
	answers := unitAnswers.Of(m, func(*preprocess.Map) *sync.Map { return new(sync.Map) })
	answer, ok := answers.Load(q)
	if !ok {
		answer, _ = answers.LoadOrStore(q, compute())
	}
	return answer.(bool)
}
