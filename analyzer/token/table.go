package token

import (
	"iter"
	"slices"
)

const pageSize = 32

// A Table maps the names of words to values, at the cost of two array look-ups. A fork shares its parent's pages until it
// writes to them, which is what makes a snapshot of macros or declarations cheap. The zero value is empty.
type Table[V comparable] struct {
	pages []*[pageSize]V
	owned []bool
}

// Get returns the value of name, or the zero value.
func (t *Table[V]) Get(name Name) (value V) {
	if i := int(name / pageSize); i < len(t.pages) && t.pages[i] != nil {
		return t.pages[i][name%pageSize]
	}
	return value
}

// Set gives name, which must not be a literal's, a value.
func (t *Table[V]) Set(name Name, value V) {
	i := int(name / pageSize)
	if missing := i + 1 - len(t.pages); missing > 0 {
		t.pages = append(t.pages, make([]*[pageSize]V, missing)...)
		t.owned = append(t.owned, make([]bool, missing)...)
	}
	if !t.owned[i] {
		page := new([pageSize]V)
		if t.pages[i] != nil {
			*page = *t.pages[i]
		}
		t.pages[i], t.owned[i] = page, true
	}
	t.pages[i][name%pageSize] = value
}

// Fork returns a copy of t. Nothing may be set in t afterwards; any number of goroutines may read and fork it.
func (t *Table[V]) Fork() Table[V] {
	return Table[V]{slices.Clone(t.pages), make([]bool, len(t.pages))}
}

// All yields the names whose value is not zero, in no stable order.
func (t *Table[V]) All() iter.Seq2[Name, V] {
	return func(yield func(Name, V) bool) {
		var zero V
		for i, page := range t.pages {
			if page == nil {
				continue
			}
			for j, value := range page {
				if value != zero && !yield(Name(i*pageSize+j), value) {
					return
				}
			}
		}
	}
}
