// Package spell suggests the name that a misspelt one may stand for.
package spell

import (
	"fmt"
	"math"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the known name that is most like word, or "" if none is near.
func Closest(word string, known []string) string {
	word = strings.ToLower(word)
	best, least := "", math.MaxInt
	for _, name := range known {
		near := max(2, max(len(word), len(name))/3)
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(name)); distance <= near && distance < least {
			best, least = name, distance
		}
	}
	for _, name := range known {
		if best == "" && len(word) >= 4 && (strings.Contains(name, word) || len(name) >= 4 && strings.Contains(word, name)) {
			best = name
		}
	}
	return best
}

// Hint returns a question that offers the closest known name, or else fallback.
func Hint(word string, known []string, fallback string) string {
	if name := Closest(word, known); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return fallback
}
