package config

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
)

var testRules = []*analyzer.Analyzer{{Name: "vector-subscript"}, {Name: "double-literal"}, {Name: "private-array-size", Threshold: "bytes"}}

// A project is a folder whose files are overlays.
type project struct {
	*Resolver
	t *testing.T
}

func newProject(t *testing.T, options Options, files map[string]string) project {
	t.Helper()
	root, loader := t.TempDir(), new(source.Loader)
	for name, text := range files {
		loader.SetOverlay(filepath.Join(root, name), []byte(text))
	}
	options.Dir = filepath.Join(root, options.Dir)
	r, err := NewResolver(options, loader, testRules)
	if err != nil {
		t.Fatal(err)
	}
	return project{r, t}
}

func (p project) settings(name string) []*analyzer.Settings {
	p.t.Helper()
	settings, err := p.Settings(p.Abs(name))
	if err != nil {
		p.t.Fatal(err)
	}
	return settings
}

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// format1 has every key of format version 1. It must open whole in every later release, so only ever add to it.
const format1 = `version = 1
defines = ["N=4", "FAST"]
undefines = ["DEBUG"]
include-dirs = ["include"]
forced-includes = ["prelude.h"]
build-options = "-cl-mad-enable -D 'NAME=a b'"
std = "CL1.2"
targets = ["amd", "nvidia"]
requires = ["cl_khr_fp64"]
local-size = [16, 8]
strict = true
select = ["default"]
ignore = ["double-literal"]
exclude = ["vendor/"]

[severities]
vector-subscript = "error"

[thresholds]
private-array-size = 4096

[kernels.blur]
global-size = [64]

[[overrides]]
files = ["old/"]
std = "CL1.1"
defines = ["N=2"]
strict = false

[overrides.variants.single]
defines = ["REAL=float"]

[overrides.variants.double]
defines = ["REAL=double"]
`

func TestEveryKey(t *testing.T) {
	for name, text := range map[string]string{"clean": format1, "windows": source.BOM + strings.ReplaceAll(format1, "\n", "\r\n")} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, Options{}, map[string]string{FileName: text})
			s := *p.settings("k/a.cl")[0]
			equal(t, "the macros", fmt.Sprint(s.Macros), "[-DNAME=a b -DN=4 -DFAST=1 -UDEBUG]")
			equal(t, "the options' place", s.BuildOptionsAt.Text(), `"-cl-mad-enable -D 'NAME=a b'"`)
			s.Macros, s.BuildOptionsAt = nil, source.Span{}
			equal(t, "the rest", s, analyzer.Settings{
				IncludeDirs: []string{p.Abs("include")}, ForcedIncludes: []string{p.Abs("prelude.h")}, BuildOptions: []string{"-cl-mad-enable"},
				Std: target.CL12, Targets: target.AMD | target.NVIDIA, Requires: []string{"cl_khr_fp64"}, LocalSize: [3]int{16, 8, 1}, Strict: true,
				Select: []string{"default"}, Ignore: []string{"double-literal"},
				Severities: map[string]analyzer.Severity{"vector-subscript": analyzer.Error}, Thresholds: map[string]int64{"private-array-size": 4096},
			})
			equal(t, "the launch", p.Launch(p.Abs("a.cl"), "blur").GlobalSize, []int{64})
			equal(t, "the exclusion", p.Excluded(p.Abs("x/vendor/y/a.cl"), false), true)

			old := p.settings("old/deep/a.cl")
			equal(t, "the variants", []string{old[0].Variant, old[1].Variant}, []string{"double", "single"})
			equal(t, "a variant's macros", fmt.Sprint(old[1].Macros), "[-DNAME=a b -DFAST=1 -UDEBUG -DN=2 -DREAL=float]")
			equal(t, "the override's", []any{old[0].Std, old[0].Strict}, []any{target.CL11, false})
		})
	}
}

func TestFlagsWin(t *testing.T) {
	flags := Layer{Words: []string{"-DN=8", "-I", "mine"}, Std: "cl2.0", Select: []string{"double-literal"}, Strict: new(false)}
	p := newProject(t, Options{Layer: flags}, map[string]string{FileName: format1})
	s := p.settings("a.cl")[0]
	equal(t, "the macros", fmt.Sprint(s.Macros), "[-DNAME=a b -DFAST=1 -UDEBUG -DN=8]")
	equal(t, "the include folders", s.IncludeDirs, []string{p.Abs("mine"), p.Abs("include")})
	equal(t, "the rest", []any{s.Std, s.Strict, s.Enabled(testRules[0]), s.Enabled(testRules[1])}, []any{target.CL20, false, false, true})
}

func TestNearestFileAndSharing(t *testing.T) {
	p := newProject(t, Options{}, map[string]string{
		FileName:        "std = 'CL1.2'\n[[overrides]]\nfiles = ['same.cl']\nstd = 'CL1.2'",
		"a/" + FileName: "std = 'CL2.0'",
		"b/" + FileName: "std = 'CL1.2'",
	})
	equal(t, "the nearest file's version", p.settings("a/deep/k.cl")[0].Std, target.CL20)
	for _, name := range []string{"x/y.cl", "same.cl", "b/k.cl"} {
		if p.settings(name)[0] != p.settings("k.cl")[0] {
			t.Errorf("%s has equal settings, but a pointer of its own", name)
		}
	}
}

func TestOuterExcludes(t *testing.T) {
	files := map[string]string{FileName: "exclude = ['vendor/', '*.gen.cl', '!keep.gen.cl']", "vendor/lib/" + FileName: ""}
	p := newProject(t, Options{}, files)
	for name, want := range map[string]bool{"vendor/lib/a.cl": true, "k/a.gen.cl": true, "k/keep.gen.cl": false, "vendor.cl": false} {
		equal(t, "the exclusion of "+name, p.Excluded(p.Abs(name), false), want)
	}
	inside := newProject(t, Options{Dir: "vendor/lib"}, files)
	equal(t, "the exclusion of the project that the user works in", inside.Excluded(inside.Abs("a.cl"), false), false)
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"\ndefnes = []":                           `2:1: unknown key "defnes"; did you mean "defines"?`,
		"include_dirs = []":                       `did you mean "include-dirs"?`,
		"command = 'make'":                        `unknown key "command"; the keys here are build-options,`,
		"[severity]\nx = 'error'":                 `1:2: unknown key "severity"; did you mean "severities"?`,
		"[variants.a]\nstdd = 'CL1.2'":            `2:1: unknown key "stdd"; did you mean "std"?`,
		"[variants]\na = { stdd = 'CL1.2' }":      `unknown key "stdd"; did you mean "std"?`,
		"[[overrides]]\nfile = ['a']":             `did you mean "files"?`,
		"[variants.a]\nexclude = []":              `"exclude" belongs at the top of the file`,
		"[kernels.k]\nglobal_size = [1]":          `did you mean "global-size"?`,
		"\nignore = ['vector-subscrpt']":          `2:11: there is no rule "vector-subscrpt"; did you mean "vector-subscript"?`,
		"[thresholds]\nprivate-array = 1":         `2:1: there is no rule "private-array"; did you mean "private-array-size"?`,
		"[severities]\ndouble-literal = 'off'":    `2:18: "off" is not a severity`,
		"[severities]\ndouble-literal = 1":        `severities must be a table`,
		"[thresholds]\nprivate-array-size = -1":   `must be at least 1`,
		"defines = 'N=4'":                         `1:11: defines must be a list such as ["N=4", "USE_FAST"]`,
		"[defines]\nN = 4":                        `defines must be a list`,
		"defines = ['4N']":                        `1:12: "4N" does not name a macro`,
		"[variants.a]\nstd = 1.2":                 `2:7: std must be a string such as "CL1.2"`,
		"std = 'CL9'":                             `1:7: "CL9" is not a version`,
		"targets = ['voodoo']":                    `voodoo`,
		"local-size = [1, 2, 3, 4]":               `local-size takes one to three numbers`,
		"version = '1'":                           `version must be a whole number`,
		"std =\u00a0'CL1.2'":                      `1:6: this is not valid TOML: U+00A0`,
		"# old Mac\rstrict = true":                `line ends`,
		"thresholds.double-literal = 1":           `1:12: the rule double-literal has no threshold`,
		"requires = ['fp64']":                     `such as cl_khr_fp64`,
		"select = []":                             `select names no rule`,
		"build-options = \"-D 'x\"":               `unterminated single-quoted string`,
		"exclude = ['[a']":                        `"[a" is not a valid pattern`,
		"[[overrides]]\nstd = 'CL1.2'":            `needs the files that it is for`,
		"[overrides]\nfiles = 1":                  `must be`,
		"version = 2\nlater = true":               `1:1: this cllint reads format version 1, not 2`,
		"std = 'CL1.2'\nstd = 'CL2.0'":            `2:1: this is not valid TOML`,
		`include-dirs = ["C:\sdk"]`:               `write paths with '/'`,
		"\xff\xfes\x00t\x00d\x00":                 `save it as UTF-8`,
		"# caf\xe9\n":                             `save it as UTF-8`,
		"std = 'CL1.2'\r# old Mac\rstrict = true": `line ends`,
	} {
		p := newProject(t, Options{}, map[string]string{FileName: text})
		settings, err := p.Settings(p.Abs("a.cl"))
		if err == nil || !strings.Contains(err.Error(), want) || len(settings) != 1 {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
