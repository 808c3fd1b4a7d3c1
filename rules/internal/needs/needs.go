// Package needs decides whether code that rests on an optional feature, or on a later version of the language, can reach
// a compiler that lacks it. It cannot if a conditional guards it, if an #error stops that compiler first, or if the source
// brings a fallback; and it may if the project declares the need, by a pragma or in its settings.
package needs

import (
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/token"
)

// A Need is what a piece of code asks of the compiler.
type Need struct {
	builtins.Requirement
	// Name is the built-in name that is used, of which the source may define its own where the compiler has none.
	Name token.Name
	// Words, if there are any, tell the host's macros that select the feature from its other switches: a macro's name
	// must hold one. With none, any branch that the host has to switch on counts as a guard.
	Words []string
	// Stands marks a use that is worth a finding even though a header that was not found may declare the need.
	Stands bool
}

// A Gap describes a compiler that gets to see code whose need it does not meet.
type Gap struct {
	// Version is the oldest under which that happens.
	Version target.Version
	// TooOld says that the version is what is lacking, rather than a feature.
	TooOld bool
	// Guard is a conditional around the code that tests for some other feature or a version, or nil.
	Guard *preprocess.Branch
}

// A Judge answers for one pass. It remembers its last answers, since neighbouring uses mostly share their conditionals.
type Judge struct {
	pass    *analyzer.Pass
	answers []answer
}

type answer struct {
	requirement builtins.Requirement
	branches    []*preprocess.Branch
	gap         *Gap
}

// NewJudge returns a judge for a PerDecl or PerUnit pass. It does no work until it is asked.
func NewJudge(pass *analyzer.Pass) *Judge { return &Judge{pass: pass} }

// Gap returns how a need goes unmet, or nil if it does not. The need arises only if the tokens at all the positions
// are in the unit.
func (j *Judge) Gap(need Need, at ...token.Pos) *Gap {
	if need.Features == nil && need.Since <= j.versions()[0] || j.pass.Map.Incomplete() && !need.Stands {
		return nil // a header that was not found may hold the guard
	}
	var branches []*preprocess.Branch
	for _, pos := range at {
		if j.FromHost(pos) {
			return nil
		}
		branches = append(branches, j.pass.Map.Branches(pos)...)
	}
	i := slices.IndexFunc(j.answers, func(a answer) bool {
		return a.requirement.Since == need.Since && slices.Equal(a.requirement.Features, need.Features) && slices.Equal(a.branches, branches)
	})
	if i < 0 {
		const remembered = 16
		j.answers = append(j.answers[max(len(j.answers)-remembered, 0):], answer{need.Requirement, branches, j.findGap(need, branches)})
		i = len(j.answers) - 1
	}
	if gap := j.answers[i].gap; gap != nil && (need.Name == 0 || !Defines(j.pass.Map, need.Name)) {
		return gap
	}
	return nil
}

// FromHost reports whether the token at pos is spelled in one of the host's -D options, and so is the host's choice.
func (j *Judge) FromHost(pos token.Pos) bool {
	expansions := j.pass.Map.Expansions(pos)
	return len(expansions) > 0 && !expansions[0].Macro.Predefined && j.pass.Map.Span(expansions[0].Macro.Pos.Range()).File.Virtual
}

// IsChosen reports whether a pass over untaken branches picked a macro's value.
func IsChosen(s *analyzer.Settings, name string) bool {
	return slices.ContainsFunc(s.Macros, func(m preprocess.MacroOption) bool { return m.Chosen && m.Name == name })
}

// Std returns the version that the user gave, as against one that a pass over untaken branches is trying.
func Std(s *analyzer.Settings) target.Version {
	if s.Std != target.AnyVersion && IsChosen(s, "__OPENCL_C_VERSION__") {
		return target.AnyVersion
	}
	return s.Std
}

// versions returns the versions that a build may get, oldest first. With none asked for, that is the oldest and those
// that a conditional may be meant for.
func (j *Judge) versions() []target.Version {
	s, std := j.pass.Settings, Std(j.pass.Settings)
	all := target.Versions
	switch {
	case std != target.AnyVersion:
		i := slices.Index(all, std)
		return all[i : i+1]
	case s.Targets == target.Legacy:
		return all[1:2]
	case s.Targets.Has(target.Legacy):
		return all[1 : len(all)-1]
	}
	return all[2 : len(all)-1]
}

func (j *Judge) findGap(need Need, branches []*preprocess.Branch) *Gap {
	s, std := j.pass.Settings, Std(j.pass.Settings)
	if slices.ContainsFunc(s.Requires, func(macro string) bool { return provides(macro, need.Features) }) {
		if std == target.AnyVersion || std >= need.Since {
			return nil
		}
	}
	// NVIDIA declares all of 2.0 whatever the version, unless the host asks for an older one.
	allOf20 := std == target.AnyVersion && s.Targets.Every(target.GenericByDefault)
	for _, v := range j.versions() {
		if allOf20 {
			v = target.CL20
		}
		lacking := device{version: v, exact: std == target.AnyVersion, features: need.Features}
		tooOld := v < need.Since
		if !tooOld && (need.Features == nil || slices.ContainsFunc(need.Features, v.Promises) || j.allHave(need.Features, v)) {
			continue
		}
		isSettled := func() bool {
			having := device{version: max(v, need.Since), exact: true, features: need.Features, has: true}
			return j.isRefused(lacking, having) || !tooOld && j.isDeclared(lacking)
		}
		if m := j.pass.Map; m.Excluded(branches, lacking.macro) ||
			askOnce(m, question{strings.Join(need.Features, " "), need.Since, v, lacking.exact}, isSettled) {
			continue
		}
		if j.isSelected(need, branches) {
			return nil
		}
		return &Gap{Version: v, TooOld: tooOld, Guard: deviceTest(branches)}
	}
	return nil
}

// allHave reports whether every device of the targets that build a version has one of the features.
func (j *Judge) allHave(features []string, v target.Version) bool {
	s, std := j.pass.Settings, Std(j.pass.Settings)
	if std == target.AnyVersion && v > target.CL12 && s.Targets.All(func(t *target.Target) bool { return t.Newest < v }) {
		return true
	}
	return s.Targets.Supports(features...) == target.Always
}

// asBuilt returns a device on which the macros that this pass leaves undefined are so too.
func (j *Judge) asBuilt(d device) preprocess.Device {
	return func(name token.Name) (int64, bool) {
		if value, known := d.macro(name); known {
			return value, true
		}
		return 0, j.pass.Map.Macro(name) == nil
	}
}

// isRefused reports whether an #error stops the lacking device, and stops it for that lack.
func (j *Judge) isRefused(lacking, having device) bool {
	m := j.pass.Map
	model, asBuilt := m.Model(), j.asBuilt(lacking)
	for _, file := range m.Files() {
		for _, refusal := range file.Refusals() {
			around := model.Enclosing(refusal)
			if m.Precedes(file, refusal.Start) && m.Excluded(around, having.macro) && !m.Excluded(around, asBuilt) {
				return true
			}
		}
	}
	return false
}

// isDeclared reports whether a pragma enables one of the features even on a device that lacks them.
func (j *Judge) isDeclared(lacking device) bool {
	for _, p := range j.pass.Map.Pragmas() {
		if provides(enabled(p.Tokens), lacking.features) && !j.pass.Map.Excluded(p.Branches, lacking.macro) {
			return true
		}
	}
	// A pragma in a branch that this pass did not take counts if that device would take it. So does one for older
	// versions alone, since from 1.2 on some extensions need none.
	m := j.pass.Map
	return anyPragma(m, func(file *preprocess.File, p pragma) bool {
		b := file.BranchAt(p.offset)
		return provides(p.extension, lacking.features) && (testsVersionAlone(b) || !m.Excluded(m.Model().Enclosing(b), j.asBuilt(lacking)))
	})
}

// Enables reports whether any branch of the unit has a pragma that enables an extension.
func (j *Judge) Enables(extension string) bool {
	m := j.pass.Map
	return askOnce(m, question{features: extension}, func() bool {
		return slices.ContainsFunc(m.Pragmas(), func(p preprocess.Pragma) bool { return enabled(p.Tokens) == extension }) ||
			anyPragma(m, func(_ *preprocess.File, p pragma) bool { return p.extension == extension })
	})
}

// enabled returns the extension that the tokens after #pragma enable, or "".
func enabled(tokens []token.Token) string {
	if len(tokens) >= 5 && tokens[0].String() == "OPENCL" && tokens[1].String() == "EXTENSION" && tokens[4].String() != "disable" {
		return tokens[2].String()
	}
	return ""
}

func provides(macro string, features []string) bool {
	return slices.ContainsFunc(features, func(feature string) bool { return target.Implies(macro, feature) })
}

// deviceTest returns the innermost of the branches that tests for a feature, version or vendor.
func deviceTest(branches []*preprocess.Branch) *preprocess.Branch {
	for _, b := range branches {
		if slices.ContainsFunc(b.Names(), IsDeviceMacro) {
			return b
		}
	}
	return nil
}

// IsDeviceMacro reports whether a macro tells features, versions or vendors apart.
func IsDeviceMacro(name token.Name) bool {
	return target.Role(name.String(), target.AnyVersion, target.Portable) == target.DeviceMacro
}

// A device is a compiler of one version that has, or lacks, some features.
type device struct {
	version target.Version
	// exact says that the device is no newer than the version of the language, as where the host picks the newest.
	exact    bool
	features []string
	has      bool
}

// macro is a preprocess.Device.
func (d device) macro(name token.Name) (value int64, known bool) {
	word := name.String()
	switch v := target.VersionOf(word); {
	case word == "__OPENCL_C_VERSION__":
		return int64(d.version), true
	case word == "__OPENCL_VERSION__":
		return int64(d.version), d.exact
	case v > d.version:
		return 0, d.exact
	case v != target.AnyVersion:
		return int64(v), true
	case provides(word, d.features):
		if d.has {
			return 1, true
		}
		return 0, true
	case d.version.Precludes(word):
		return 0, !d.has
	}
	return 0, false
}
