// Package config turns the command's flags and the nearest cllint.toml into the settings for each file.
package config

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/internal/spell"
)

// A Layer is one source of settings: the top of a cllint.toml, an override, a variant, or the flags.
// The want tags complete the sentence "KEY must be ...".
type Layer struct {
	Defines        []string          `toml:"defines" want:"a list such as [\"N=4\", \"USE_FAST\"]"`
	Undefines      []string          `toml:"undefines" want:"a list such as [\"DEBUG\"]"`
	IncludeDirs    []string          `toml:"include-dirs" want:"a list such as [\"include\"]"`
	ForcedIncludes []string          `toml:"forced-includes" want:"a list such as [\"prelude.h\"]"`
	BuildOptions   string            `toml:"build-options" want:"one string such as \"-cl-mad-enable -DN=4\""`
	Std            string            `toml:"std" want:"a string such as \"CL1.2\""`
	Targets        []string          `toml:"targets" want:"a list such as [\"nvidia\", \"amd\"]"`
	Requires       []string          `toml:"requires" want:"a list such as [\"cl_khr_fp64\"]"`
	LocalSize      []int             `toml:"local-size" want:"a list such as [16, 16]"`
	Strict         *bool             `toml:"strict" want:"true or false"`
	Select         []string          `toml:"select" want:"a list such as [\"default\", \"null-macro\"]"`
	Ignore         []string          `toml:"ignore" want:"a list such as [\"double-literal\"]"`
	Severities     map[string]string `toml:"severities" want:"a table of lines such as vector-subscript = \"error\""`
	Thresholds     map[string]int64  `toml:"thresholds" want:"a table of lines such as private-array-size = 4096"`

	// Words holds build options that are split already: -D, -U, -I and the like, in the order of the command line.
	Words []string `toml:"-"`

	dir            string // where relative paths start
	buildOptionsAt source.Span
}

// A valueError is a mistake in a value, which is kept so that its place in the file can be found.
type valueError struct {
	value string
	error
}

func badValue(value, format string, args ...any) error {
	return valueError{value, fmt.Errorf(format, args...)}
}

// check finds every mistake that apply could meet, and the names that are no rule's.
func (l *Layer) check(rules []*analyzer.Analyzer) error {
	for _, name := range slices.Concat(l.Select, l.Ignore, slices.Sorted(maps.Keys(l.Severities)), slices.Sorted(maps.Keys(l.Thresholds))) {
		if name == "all" || name == "default" {
			if slices.Contains(l.Ignore, name) || !slices.Contains(l.Select, name) {
				return badValue(name, "only select takes %q; to run a few rules, select those", name)
			}
			continue
		}
		if _, err := FindRule(rules, name); err != nil {
			return valueError{name, err}
		}
	}
	for _, rule := range rules {
		if _, set := l.Thresholds[rule.Name]; set && rule.Threshold == "" {
			return badValue(rule.Name, "the rule %s has no threshold", rule.Name)
		}
	}
	if l.Select != nil && len(l.Select) == 0 {
		return badValue("select", `select names no rule; write "default" for the usual ones`)
	}
	return l.apply(new(analyzer.Settings))
}

// FindRule returns the named rule, or an error with a suggestion.
func FindRule(rules []*analyzer.Analyzer, name string) (*analyzer.Analyzer, error) {
	if i := slices.IndexFunc(rules, func(r *analyzer.Analyzer) bool { return r.Name == name }); i >= 0 {
		return rules[i], nil
	}
	return nil, fmt.Errorf("there is no rule %q; %s", name, spell.Hint(name, RuleNames(rules), "'cllint rules' lists them"))
}

// RuleNames returns the names of the rules.
func RuleNames(rules []*analyzer.Analyzer) []string {
	names := make([]string, len(rules))
	for i, rule := range rules {
		names[i] = rule.Name
	}
	return names
}

// apply lays l over s. Where the two disagree, l wins.
func (l *Layer) apply(s *analyzer.Settings) error {
	if err := l.applyBuild(s); err != nil {
		return err
	}
	if err := l.applyDevice(s); err != nil {
		return err
	}
	return l.applyRules(s)
}

func (l *Layer) applyBuild(s *analyzer.Settings) error {
	var own analyzer.Settings
	words, err := SplitBuildOptions(l.BuildOptions)
	if err == nil {
		err = own.AddBuildOptions(append(words, l.Words...), l.dir)
	}
	if err != nil {
		return valueError{l.BuildOptions, err}
	}
	for _, list := range []struct {
		option string
		values []string
	}{{"-D", l.Defines}, {"-U", l.Undefines}, {"-I", l.IncludeDirs}, {"-include", l.ForcedIncludes}} {
		for _, value := range list.values {
			if err := own.AddBuildOptions([]string{list.option, value}, l.dir); err != nil {
				return valueError{value, err}
			}
		}
	}
	if l.Std != "" {
		if own.Std, err = target.ParseVersion(l.Std); err != nil {
			return valueError{l.Std, err}
		}
	}

	s.Macros = append(slices.DeleteFunc(s.Macros, func(old preprocess.MacroOption) bool {
		return slices.ContainsFunc(own.Macros, func(m preprocess.MacroOption) bool { return macroName(m) == macroName(old) })
	}), own.Macros...)
	s.IncludeDirs = append(own.IncludeDirs, s.IncludeDirs...)
	s.ForcedIncludes = append(s.ForcedIncludes, own.ForcedIncludes...)
	if len(own.BuildOptions) > 0 {
		s.BuildOptions, s.BuildOptionsAt = append(s.BuildOptions, own.BuildOptions...), l.buildOptionsAt
	}
	if own.Std != target.AnyVersion {
		s.Std = own.Std
	}
	if l.Strict != nil {
		s.Strict = *l.Strict
	}
	return nil
}

func macroName(m preprocess.MacroOption) string {
	name, _, _ := strings.Cut(m.Name, "(")
	return name
}

// SplitBuildOptions splits an option string as a shell would.
func SplitBuildOptions(text string) ([]string, error) {
	if filepath.Separator == '\\' {
		text = strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `\\"`, `\"`) // on Windows, backslashes part folders
	}
	words, err := shellquote.Split(text)
	if err != nil {
		return nil, errors.New("the build options have an " + strings.ToLower(err.Error()))
	}
	return words, nil
}

func (l *Layer) applyDevice(s *analyzer.Settings) (err error) {
	if len(l.Targets) > 0 {
		if s.Targets, err = target.ParseSet(l.Targets); err != nil {
			return valueError{"targets", err}
		}
	}
	for _, name := range l.Requires {
		if !strings.HasPrefix(name, "cl") && !strings.HasPrefix(name, "__") {
			return badValue(name, "%q is not the macro of an extension or feature, such as cl_khr_fp64 or __opencl_c_images", name)
		}
	}
	s.Requires = append(s.Requires, l.Requires...)
	if l.LocalSize != nil {
		if len(l.LocalSize) == 0 || len(l.LocalSize) > 3 || slices.Min(l.LocalSize) < 1 || slices.Max(l.LocalSize) > maxLocalSize {
			return badValue("local-size", "local-size takes one to three numbers, each from 1 to %d", maxLocalSize)
		}
		s.LocalSize = [3]int{1, 1, 1}
		copy(s.LocalSize[:], l.LocalSize)
	}
	return nil
}

// maxLocalSize is far beyond any device, and keeps the product of three dimensions from overflowing.
const maxLocalSize = 1 << 20

func (l *Layer) applyRules(s *analyzer.Settings) error {
	if l.Select != nil {
		s.Select = l.Select
		s.Ignore = slices.DeleteFunc(s.Ignore, func(name string) bool { return slices.Contains(l.Select, name) })
	}
	s.Ignore = append(s.Ignore, l.Ignore...)
	for rule, name := range l.Severities {
		severity, err := ParseSeverity(name)
		if err != nil {
			return badValue(name, "%w, or list the rule in ignore", err)
		}
		s.Severities = with(s.Severities, rule, severity)
	}
	for rule, limit := range l.Thresholds {
		if limit < 1 {
			return badValue(rule, "the threshold of %s must be at least 1", rule)
		}
		s.Thresholds = with(s.Thresholds, rule, limit)
	}
	return nil
}

// ParseSeverity reads "error" or "warning".
func ParseSeverity(name string) (analyzer.Severity, error) {
	for _, severity := range []analyzer.Severity{analyzer.Warning, analyzer.Error} {
		if name == severity.String() {
			return severity, nil
		}
	}
	return 0, fmt.Errorf(`%q is not a severity: write "error" or "warning"`, name)
}

// with sets a key in a map that may be nil.
func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}
