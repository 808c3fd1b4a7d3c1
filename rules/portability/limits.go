package portability

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/ast"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/needs"
)

// This file holds what the rules about the limits of devices share.

// An excess is a limit that is passed.
type excess struct {
	limit int64
	// whose ends a phrase such as "the 256 that ...".
	whose    string
	severity analyzer.Severity
}

// exceeds compares an amount with the user's threshold for the rule, or else with the limits of the targets.
// It names the highest limit that is passed, with all the targets that pass theirs.
func exceeds(pass *analyzer.Pass, amount int64, limit func(*target.Target) int64) (e excess, passed bool) {
	if own := pass.Settings.Threshold(pass.Analyzer, -1); own >= 0 {
		return excess{own, "that the settings allow", analyzer.Warning}, amount > own
	}
	set := pass.Settings.Targets
	short := set.Where(func(t *target.Target) bool { return amount > limit(t) })
	if short == nil {
		return e, false
	}
	e = excess{limit(slices.MaxFunc(short, func(a, b *target.Target) int { return cmp.Compare(limit(a), limit(b)) })),
		fmt.Sprintf("or less that common devices of %s allow", short), analyzer.Warning}
	if set.Every(target.UniformLimits) {
		e.whose, e.severity = fmt.Sprintf("that %s allows", short), analyzer.Error
	}
	return e, true
}

// isFitted reports whether the host or the source fits some tokens to the device: they hold a value of the host's that
// this pass only guessed, or depend on a conditional that names a vendor or asks about the device's size.
func isFitted(pass *analyzer.Pass, tokens []token.Token, words ...string) bool {
	asks := func(b *preprocess.Branch) bool {
		return slices.ContainsFunc(b.Names(), func(name token.Name) bool {
			// A default for a size that the host may override is what every other host gets.
			isDefault := pass.Map.Macro(name) != nil && slices.Contains(pass.Map.Branches(pass.Map.Macro(name).Pos), b)
			return !isDefault && needs.Holds(name, append(words, "DEVICE", "CPU", "LARGE", "BIG")...)
		})
	}
	return slices.ContainsFunc(tokens, func(t token.Token) bool {
		if from := pass.Map.Expansions(t.Pos); len(from) > 0 && needs.IsChosen(pass.Settings, from[0].Macro.Name.String()) {
			return true
		}
		branches := pass.Map.Branches(t.Pos)
		return slices.ContainsFunc(branches, asks) || pass.Map.Excluded(branches, needs.UnnamedVendor)
	})
}

// tokensOf returns the tokens of a node that lies within tokens.
func tokensOf(tokens []token.Token, node ast.Node) []token.Token {
	r := node.Range()
	tokens = tokens[max(0, slices.IndexFunc(tokens, func(t token.Token) bool { return t.Pos == r.First })):]
	return tokens[:slices.IndexFunc(tokens, func(t token.Token) bool { return t.Pos == r.Last })+1]
}

// A sized object is a variable whose size is known.
type sized struct {
	*ast.Object
	bytes int64
}

// largestFirst sorts variables and returns their sum.
func largestFirst(variables []sized) (total int64) {
	slices.SortStableFunc(variables, func(a, b sized) int { return cmp.Compare(b.bytes, a.bytes) })
	for _, v := range variables {
		total += min(v.bytes, math.MaxInt64-total)
	}
	return total
}

// otherVariables points at the largest few variables after the first.
func otherVariables(variables []sized) (related []analyzer.Related) {
	const shown = 8
	for _, v := range variables[1:min(len(variables), shown)] {
		related = append(related, analyzer.Related{Range: v.Pos().Range(), Message: fmt.Sprintf("'%s' takes %s", v.Name, inBytes(v.bytes))})
	}
	return related
}

func inBytes(bytes int64) string {
	if bytes >= 1<<10 && bytes%(1<<10) == 0 {
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}
