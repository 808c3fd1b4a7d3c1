package needs

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// A host can query the device, and pass on what it learns as a macro. This file tells such macros by their names and by
// the branches that they switch on.

func isHosts(name token.Name) bool {
	return target.Role(name.String(), target.AnyVersion, target.Portable) == target.HostMacro
}

// Holds reports whether a macro's name holds one of the words, in any letter case. A word of under four letters must
// stand between underscores or digits, so that NV is not found in CONVERT.
func Holds(name token.Name, words ...string) bool {
	text := strings.ToUpper(name.String())
	parts := strings.FieldsFunc(text, func(c rune) bool { return c < 'A' || c > 'Z' })
	return slices.ContainsFunc(words, func(word string) bool {
		if len(word) >= 4 || word[len(word)-1] <= '9' {
			return strings.Contains(text, word)
		}
		return slices.Contains(parts, word)
	})
}

// VendorsOf returns the targets that a macro's name speaks of.
func VendorsOf(name token.Name) target.List {
	return target.Portable.Where(func(t *target.Target) bool { return Holds(name, strings.Fields(t.Words)...) })
}

// Switched reports whether the host has to define some macro for the branches to be taken.
func (j *Judge) Switched(branches []*preprocess.Branch) bool {
	return j.pass.Map.Excluded(branches, func(name token.Name) (int64, bool) { return 0, isHosts(name) })
}

// isSelected reports whether a host's macro decides, knowing the device, that the branches are taken.
func (j *Judge) isSelected(need Need, branches []*preprocess.Branch) bool {
	for i := range branches {
		branch := branches[i : i+1]
		forOthers := false
		for _, name := range branch[0].Names() {
			if !isHosts(name) {
				continue
			}
			vendors := VendorsOf(name)
			suits := slices.ContainsFunc(vendors, func(t *target.Target) bool { return suitsVendor(need, t) })
			if (suits || Holds(name, need.Words...) || Holds(name, wordsOf(need)...)) && !j.isFallback(branch, name) {
				return true
			}
			forOthers = forOthers || vendors != nil && !suits && !j.isFallback(branch, name)
		}
		// A project that enables the extension somewhere knows that it is optional, whatever it calls its switches.
		if !forOthers && j.Switched(branch) && (need.Words == nil || need.Features != nil && j.Enables(need.Features[0])) {
			return true
		}
	}
	return false
}

// suitsVendor reports whether a host that has found a vendor's device may count on a need.
func suitsVendor(need Need, t *target.Target) bool {
	if need.Features == nil {
		return t.Newest >= need.Since
	}
	least := target.Sometimes
	if need.Words != nil {
		least = target.Always
	}
	return t.SupportsAny(need.Features) >= least
}

// wordsOf returns the words of a need's own names, so that NO_SUBGROUPS is known to concern cl_khr_subgroups.
func wordsOf(need Need) (words []string) {
	for _, name := range append(slices.Clip(need.Features), need.Name.String()) {
		for word := range strings.SplitSeq(strings.ToUpper(name), "_") {
			if word = strings.TrimSuffix(word, "S"); len(word) >= 3 && word != "KHR" && word != "EXT" && word != "OPENCL" && word != "GET" {
				words = append(words, word)
			}
		}
	}
	return words
}

// isFallback reports whether a branch is the one for when the host does not define a macro that asks for something.
func (j *Judge) isFallback(branch []*preprocess.Branch, macro token.Name) bool {
	given := func(value int64) preprocess.Device {
		return func(name token.Name) (int64, bool) { return value, name == macro }
	}
	declines := Holds(macro, "NO", "NOT", "DISABLE", "WITHOUT", "LACK", "AVOID", "SINGLE", "FLOAT", "F32", "FP32", "PREC", "TYPE", "REAL")
	return !declines && j.pass.Map.Excluded(branch, given(1)) && !j.pass.Map.Excluded(branch, given(0))
}

// UnnamedVendor is the preprocess.Device of a vendor that no macro names, be it the compiler's or the host's.
func UnnamedVendor(name token.Name) (value int64, known bool) {
	return 0, target.MarkOf(name.String()) != nil || target.Owner(name.String()) != nil || VendorsOf(name) != nil
}
