// Package glob matches paths against patterns in the syntax of .gitignore, which cllint.toml uses too.
package glob

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/cllint/cllint/analyzer/source"
)

// A List holds patterns that are relative to one folder. The last one that matches decides.
type List struct {
	dir      string
	patterns []pattern
}

type pattern struct {
	glob     string
	negated  bool // it began with '!'
	dirOnly  bool // it ended in '/'
	anchored bool // it has another '/', so it is matched against the whole path and not the last name
}

// New reads patterns for the paths under dir. Beyond Git's syntax, they may hold {a,b} and begin with "./".
func New(dir string, lines []string) (List, error) {
	list := List{dir: dir}
	for _, line := range lines {
		p := parse(line)
		if p.glob == "" || !doublestar.ValidatePattern(p.glob) {
			return List{}, fmt.Errorf("%q is not a valid pattern", line)
		}
		if p.glob = path.Clean(p.glob); p.glob == ".." || strings.HasPrefix(p.glob, "../") {
			return List{}, fmt.Errorf("the pattern %q leaves its folder, so it can match nothing", line)
		}
		list.patterns = append(list.patterns, p)
	}
	return list, nil
}

// Gitignore reads the text of the .gitignore file in dir. As in Git, a malformed pattern matches nothing.
func Gitignore(dir, text string) List {
	list := List{dir: dir}
	for line := range strings.Lines(strings.TrimPrefix(text, source.BOM)) {
		line = strings.TrimRight(line, "\r\n")
		trimmed := strings.TrimRight(line, " ")
		if strings.HasSuffix(trimmed, `\`) && trimmed != line {
			trimmed += " "
		}
		p := parse(strings.ReplaceAll(trimmed, "{", `\{`))
		if p.glob = strings.ReplaceAll(p.glob, "}", `\}`); p.glob != "" && line[0] != '#' && doublestar.ValidatePattern(p.glob) {
			list.patterns = append(list.patterns, p)
		}
	}
	return list
}

func parse(line string) (p pattern) {
	line, p.negated = strings.CutPrefix(line, "!")
	line, p.dirOnly = strings.CutSuffix(line, "/")
	p.glob, p.anchored = strings.TrimPrefix(line, "/"), strings.Contains(line, "/")
	if strings.HasSuffix(p.glob, "/**") {
		p.glob += "/*" // what is inside the folder, and not the folder itself
	}
	return p
}

// Match says whether the patterns choose path itself, and whether any of them speaks of it.
func (l List) Match(path string, isDir bool) (chosen, decided bool) {
	rel, inside := Within(l.dir, path)
	if len(l.patterns) == 0 || !inside || rel == "" {
		return false, false
	}
	rel = filepath.ToSlash(rel)
	name := rel[strings.LastIndexByte(rel, '/')+1:]
	for _, p := range slices.Backward(l.patterns) {
		subject := name
		if p.anchored {
			subject = rel
		}
		if (isDir || !p.dirOnly) && doublestar.MatchUnvalidated(p.glob, subject) {
			return !p.negated, true
		}
	}
	return false, false
}

// Covers reports whether the patterns choose path, or else the nearest folder above it that they speak of.
func (l List) Covers(path string, isDir bool) bool {
	for ; len(l.patterns) > 0 && len(path) > len(l.dir); path, isDir = filepath.Dir(path), true {
		if chosen, decided := l.Match(path, isDir); decided {
			return chosen
		}
	}
	return false
}

// Within returns path relative to dir, if it is dir or lies under it. Both are absolute and clean.
func Within(dir, path string) (rel string, inside bool) {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(path, dir)
	if !ok || rest == "" || strings.HasSuffix(dir, separator) {
		return rest, ok
	}
	return strings.CutPrefix(rest, separator)
}
