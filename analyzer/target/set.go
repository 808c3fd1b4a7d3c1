package target

import (
	"fmt"
	"slices"
	"strings"
)

// A Set is a choice of targets. The zero value is "portable": all current vendors.
type Set uint16

// The targets, each as a set of one.
const (
	NVIDIA Set = 1 << iota
	AMD
	Intel
	Apple
	Mesa
	PoCL
	Adreno
	Mali
	Legacy

	// Portable is all current vendors.
	Portable Set = 0
	current      = Legacy - 1
)

// AllNames lists the names that ParseSet takes.
func AllNames() []string {
	return append([]string{"portable"}, (current | Legacy).Names()...)
}

// ParseSet reads names such as "portable", "nvidia" and "legacy".
func ParseSet(names []string) (Set, error) {
	var s Set
	for _, name := range names {
		word := strings.ToLower(strings.TrimSpace(name))
		if i := slices.IndexFunc(targets[:], func(t Target) bool { return t.Name == word }); i >= 0 {
			s |= 1 << i
		} else if word == "portable" {
			s |= current
		} else {
			return Portable, fmt.Errorf("%q is not a target; use %s", name, Join(AllNames(), "or"))
		}
	}
	if s == current {
		return Portable, nil
	}
	return s, nil
}

func (s Set) members() Set {
	if s == Portable {
		return current
	}
	return s
}

// Has reports whether s holds any target of other.
func (s Set) Has(other Set) bool { return s.members()&other.members() != 0 }

// Targets returns the members of s.
func (s Set) Targets() List { return s.Where(func(*Target) bool { return true }) }

// Where returns the members of s that pass a test.
func (s Set) Where(test func(*Target) bool) (list List) {
	for i := range targets {
		if s.Has(1<<i) && test(&targets[i]) {
			list = append(list, &targets[i])
		}
	}
	return list
}

// All reports whether every member of s passes a test.
func (s Set) All(test func(*Target) bool) bool {
	for i := range targets {
		if s.Has(1<<i) && !test(&targets[i]) {
			return false
		}
	}
	return true
}

// Names returns the names of the targets in s.
func (s Set) Names() (names []string) {
	if s == Portable {
		return []string{"portable"}
	}
	for _, t := range s.Targets() {
		names = append(names, t.Name)
	}
	return names
}

// With returns the members of s that have a quirk.
func (s Set) With(quirk Quirk) List {
	return s.Where(func(t *Target) bool { return t.Quirks&quirk != 0 })
}

// Any reports whether some member of s has a quirk.
func (s Set) Any(quirk Quirk) bool {
	return !s.All(func(t *Target) bool { return t.Quirks&quirk == 0 })
}

// Every reports whether all members of s have a quirk.
func (s Set) Every(quirk Quirk) bool {
	return s.All(func(t *Target) bool { return t.Quirks&quirk != 0 })
}

// Least returns the smallest value of a limit in s, and the targets that have it. A limit of 0 is not known,
// and counts for nothing.
func (s Set) Least(limit func(*Target) int64) (least int64, who List) {
	for _, t := range s.Targets() {
		switch value := limit(t); {
		case value == 0:
		case least == 0 || value < least:
			least, who = value, List{t}
		case value == least:
			who = append(who, t)
		}
	}
	return least, who
}

// PrivateBudget returns the bytes of private memory per work-item above which some target in s suffers.
func (s Set) PrivateBudget() int64 {
	least, _ := s.Least(func(t *Target) int64 { return t.PrivateBudget })
	return least
}

// FrameLimit returns the bytes of private memory per work-item above which some targets in s refuse or crash, and
// those targets. It is 0 if no such limit is known.
func (s Set) FrameLimit() (bytes int64, who List) {
	return s.Least(func(t *Target) int64 { return t.FrameLimit })
}

// A List is some targets, in their usual order.
type List []*Target

// String names the targets for a message, as in "NVIDIA, AMD and Intel".
func (l List) String() string {
	titles := make([]string, len(l))
	for i, t := range l {
		titles[i] = t.Title
	}
	return Join(titles, "and")
}

// Join lists words in prose, with a conjunction before the last.
func Join(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}
