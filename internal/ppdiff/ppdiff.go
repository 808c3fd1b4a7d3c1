// Package ppdiff compares cllint's preprocessor with clang's.
package ppdiff

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A Peer is a clang to compare with.
type Peer struct {
	Clang string
	Dir   string // where relative paths in flags start

	predefined map[string]*preprocess.Map
}

// Compare preprocesses a file both ways. It returns the number of tokens, or an error that shows the first difference.
func (p *Peer) Compare(path string, flags []string) (int, error) {
	text, err := p.clang(slices.Concat(flags, []string{"-P", path})...)
	if err != nil {
		return 0, err
	}
	// Clang's output is scanned again. Its only directives are pragmas, which give no tokens.
	want := run(preprocess.Predefine(""), &source.File{Text: text}, &analyzer.Settings{}).Tokens
	output, err := p.preprocess(path, flags)
	if err != nil {
		return 0, err
	}
	if len(output.Errors) > 0 {
		return 0, fmt.Errorf("cllint reports: %s", output.Errors[0].Message)
	}
	got := output.Tokens
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) || got[i].Name != want[i].Name {
			return 0, fmt.Errorf("token %d differs:\n  cllint: %s\n  clang:  %s", i, around(got, i), around(want, i))
		}
	}
	return len(got), nil
}

func around(tokens []token.Token, i int) string {
	return preprocess.Spell(tokens[max(i-8, 0):min(i+8, len(tokens))])
}

// clang preprocesses without clang's own OpenCL header, whose declarations are no part of the file.
func (p *Peer) clang(args ...string) ([]byte, error) {
	command := exec.Command(p.Clang, slices.Concat([]string{"-x", "cl", "-cl-no-stdinc", "-E", "-w"}, args)...)
	command.Dir = p.Dir
	text, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.Clang, err)
	}
	return text, nil
}

func (p *Peer) preprocess(path string, flags []string) (*preprocess.Output, error) {
	settings := new(analyzer.Settings)
	dir, err := filepath.Abs(p.Dir)
	if err != nil {
		return nil, err
	}
	if err := settings.AddBuildOptions(flags, dir); err != nil {
		return nil, err
	}
	options := slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return !strings.HasPrefix(flag, "-cl-") })
	key := strings.Join(options, " ")
	if p.predefined[key] == nil {
		definitions, err := p.clang(append(options, "-dM", "-")...)
		if err != nil {
			return nil, err
		}
		if p.predefined == nil {
			p.predefined = map[string]*preprocess.Map{}
		}
		p.predefined[key] = preprocess.Predefine(string(definitions))
	}
	file, err := new(source.Loader).Read(path)
	if err != nil {
		return nil, err
	}
	return run(p.predefined[key], file, settings), nil
}

// run preprocesses a file header by header, as a unit does, and joins the tokens and errors.
func run(predefined *preprocess.Map, file *source.File, settings *analyzer.Settings) *preprocess.Output {
	scan := func(path string) *preprocess.File {
		if file, err := new(source.Loader).Read(path); err == nil {
			return preprocess.Scan(file)
		}
		return nil
	}
	env := &preprocess.Environment{
		Strict:    true,
		IsBuiltin: func(string) bool { return false },
		Find: func(name string, _ bool, from *preprocess.File) (*preprocess.File, error) {
			for _, dir := range append([]string{filepath.Dir(from.Path)}, settings.IncludeDirs...) {
				if header := scan(filepath.Join(dir, name)); header != nil {
					return header, nil
				}
			}
			return nil, nil
		},
	}
	var forced []*preprocess.File
	for _, path := range settings.ForcedIncludes {
		forced = append(forced, scan(path))
	}
	whole := new(preprocess.Output)
	add := func(part *preprocess.Output) *preprocess.Map {
		whole.Tokens, whole.Errors = append(whole.Tokens, part.Tokens...), append(whole.Errors, part.Errors...)
		return part.Map
	}
	p := preprocess.Start(env, add(predefined.Define(settings.Macros)), preprocess.Scan(file), forced)
	for header, ok := p.NextHeader(); ok; header, ok = p.NextHeader() {
		p.Resume(add(p.Read(header)))
	}
	add(p.Finish())
	return whole
}
