package analyzer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
)

// Settings describe one way in which the host builds a file, and which rules apply.
// Files share header work only if they share one *Settings, which must not change once it is used.
type Settings struct {
	// Variant is the name of this way of building, where a file has several.
	Variant string

	Macros         []preprocess.MacroOption // -D and -U, in order
	IncludeDirs    []string                 // absolute
	ForcedIncludes []string                 // absolute
	Std            target.Version
	// BuildOptions holds the host's other options, as it passes them.
	BuildOptions []string
	// BuildOptionsAt is where a configuration file gives them, if one does.
	BuildOptionsAt source.Span

	Targets target.Set
	// Requires lists the extensions and features that the host guarantees.
	Requires []string
	// LocalSize is the work-group size of kernels that do not state one; all zero if it is not known.
	LocalSize [3]int
	// Strict says that the options are complete, so nothing is assumed and no untaken branch is explored.
	Strict bool

	// Select lists the rules to run, where "all" is every rule and "default" those that are not opt-in. Empty means "default".
	Select     []string
	Ignore     []string
	Severities map[string]Severity
	// Thresholds replaces the targets' limit for a rule that has one, by the rule's name.
	Thresholds map[string]int64
}

// Enabled reports whether a rule runs.
func (s *Settings) Enabled(rule *Analyzer) bool {
	if slices.Contains(s.Ignore, rule.Name) {
		return false
	}
	byDefault := !rule.OptIn && (len(s.Select) == 0 || slices.Contains(s.Select, "default"))
	return byDefault || slices.Contains(s.Select, rule.Name) || slices.Contains(s.Select, "all")
}

// Threshold returns the user's limit for a rule, or else fallback.
func (s *Settings) Threshold(rule *Analyzer, fallback int64) int64 {
	if limit, ok := s.Thresholds[rule.Name]; ok {
		return limit
	}
	return fallback
}

// AddBuildOptions applies the words of a clBuildProgram option string. Relative paths start at dir.
func (s *Settings) AddBuildOptions(words []string, dir string) error {
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(dir, path)
	}
	for i := 0; i < len(words); i++ {
		option, value := words[i], ""
		switch {
		case option == "-D" || option == "-U" || option == "-I" || option == "-include":
			if i++; i == len(words) {
				return fmt.Errorf("the build option %s needs a value", option)
			}
			value = words[i]
		case strings.HasPrefix(option, "-D") || strings.HasPrefix(option, "-U") || strings.HasPrefix(option, "-I"):
			option, value = option[:2], option[2:]
		}
		switch option {
		case "-D", "-U":
			macro, err := preprocess.ParseMacroOption(value, option == "-U")
			if err != nil {
				return err
			}
			s.Macros = append(s.Macros, macro)
		case "-I":
			s.IncludeDirs = append(s.IncludeDirs, absolute(value))
		case "-include":
			s.ForcedIncludes = append(s.ForcedIncludes, absolute(value))
		default:
			// A version that does not exist stays among the options, for the rule that judges them.
			name, isStd := strings.CutPrefix(option, "-cl-std=")
			if std, err := target.ParseVersion(name); isStd && err == nil {
				s.Std = std
			} else {
				s.BuildOptions = append(s.BuildOptions, option)
			}
		}
	}
	return nil
}
