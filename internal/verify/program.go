package verify

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/target"
	"github.com/cllint/cllint/analyzer/unit"
	"github.com/cllint/cllint/internal/device"
)

// A Program is a unit in the form that a driver takes.
type Program struct {
	Unit     *unit.Unit
	Settings *analyzer.Settings

	scratch string
	text    string
	// shift is the number of lines that were put before the file's own.
	shift   int
	options []string // without -cl-std
	// aliases pairs each path that only the driver sees with the one that it stands for.
	aliases []string
}

// linePattern matches a #line directive. Only some drivers honour it in their messages, so a program has none.
var linePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:line[ \t]+)?\d+\b(?:[ \t]+"[^"\n]*")?[ \t\d]*`)
})

// NewProgram prepares a unit that was loaded with these settings. It may keep files under scratch.
func NewProgram(u *unit.Unit, settings *analyzer.Settings, scratch string) (*Program, error) {
	return (&Program{Unit: u, Settings: settings, scratch: scratch}).Edited(nil)
}

// Edited returns the unit with edits to any of its files, which stay as they are on disk.
func (p *Program) Edited(edits []analyzer.Edit) (*Program, error) {
	q := &Program{Unit: p.Unit, Settings: p.Settings, scratch: p.scratch}
	main := p.Unit.Main
	text, err := editedText(main, edits)
	if err != nil {
		return nil, err
	}
	var mirror string
	if slices.ContainsFunc(edits, func(e analyzer.Edit) bool { return e.Span.File.Path != main.Path }) {
		if mirror, err = q.mirror(edits); err != nil {
			return nil, err
		}
	}
	dirs := includeDirs(p.Unit, p.Settings)
	for _, root := range slices.Compact([]string{mirror, ""}) {
		for _, dir := range dirs {
			if err := q.addIncludeDir(root + dir); err != nil {
				return nil, err
			}
		}
	}
	preamble := q.addMacros()
	for _, path := range p.Settings.ForcedIncludes {
		preamble += "#include \"" + filepath.ToSlash(mirror+path) + "\"\n"
	}
	q.text = linePattern().ReplaceAllStringFunc(string(text), func(line string) string { return strings.Repeat(" ", len(line)) })
	if preamble != "" && !main.IsWide() {
		rest := strings.TrimPrefix(q.text, source.BOM)
		q.text = q.text[:len(q.text)-len(rest)] + preamble + rest
		q.shift = strings.Count(preamble, "\n")
	}
	q.options = append(q.options, p.Settings.BuildOptions...)
	if mirror != "" {
		q.aliases = append(q.aliases, mirror, "")
	}
	return q, nil
}

// Source returns what the host would hand to the driver.
func (p *Program) Source() device.Source {
	src := device.Source{Text: p.text, Options: strings.Join(p.options, " ")}
	if p.Settings.Std != target.AnyVersion {
		return WithOption(src, stdOption(p.Settings.Std))
	}
	return src
}

const (
	stdPrefix = "-cl-std="
	// NoOptimisation is the option that turns the optimiser off.
	NoOptimisation = "-cl-opt-disable"
)

func stdOption(std target.Version) string { return stdPrefix + std.String() }

// WithOption adds a build option, unless it is empty. A -cl-std replaces any other.
func WithOption(src device.Source, option string) device.Source {
	words := slices.DeleteFunc(strings.Fields(src.Options), func(word string) bool {
		return word == option || strings.HasPrefix(word, stdPrefix) && strings.HasPrefix(option, stdPrefix)
	})
	src.Options = strings.TrimSpace(strings.Join(append(words, option), " "))
	return src
}

func editedText(file *preprocess.File, edits []analyzer.Edit) ([]byte, error) {
	text := file.Text
	if file.Embedded {
		text = unwrap(file)
	}
	own := slices.DeleteFunc(slices.Clone(edits), func(e analyzer.Edit) bool { return e.Span.File.Path != file.Path })
	return analyzer.ApplyEdits(text, own)
}

// unwrap blanks out the C++ around embedded OpenCL C, and keeps every token where it is.
func unwrap(file *preprocess.File) []byte {
	text := bytes.Repeat([]byte{' '}, len(file.Text))
	for i, c := range file.Text {
		if rest := file.Text[i+1:]; c == '\n' || c == '\r' || c == '\\' && len(rest) > 0 && (rest[0] == '\n' || rest[0] == '\r') {
			text[i] = c
		}
	}
	for _, t := range file.Tokens[:len(file.Tokens)-1] {
		span := file.TokenSpan(t.Pos.Offset)
		copy(text[span.Start:], file.Text[span.Start:span.End])
	}
	return text
}

// mirror copies the unit's headers, edited, to their own paths under a new folder.
func (p *Program) mirror(edits []analyzer.Edit) (root string, err error) {
	if root, err = os.MkdirTemp(p.scratch, "edited"); err != nil {
		return "", err
	}
	for _, file := range p.Unit.Map.Files() {
		if file.Virtual {
			continue
		}
		text, err := editedText(file, edits)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(root+file.Path), 0o700)
		}
		if err == nil {
			err = os.WriteFile(root+file.Path, text, 0o600)
		}
		if err != nil {
			return "", err
		}
	}
	return root, nil
}

// includeDirs returns the folders that let a driver, which is given text and no path, find the headers that cllint found.
func includeDirs(u *unit.Unit, settings *analyzer.Settings) []string {
	dirs := append([]string{filepath.Dir(u.Main.Path)}, settings.IncludeDirs...)
	for _, include := range u.Includes() {
		if include.File == nil {
			continue
		}
		dir, found := strings.CutSuffix(include.File.Path, string(filepath.Separator)+filepath.Clean(include.Name))
		if found && dir != "" && !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// isPlainWord reports whether text survives in an option string, which no two drivers split and unquote alike.
func isPlainWord(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c <= ' ' || c > '~' || strings.ContainsRune(`"'\`, c) })
}

func (p *Program) addIncludeDir(dir string) error {
	if !isPlainWord(filepath.ToSlash(dir)) {
		holder, err := os.MkdirTemp(p.scratch, "include")
		if err != nil {
			return err
		}
		link := filepath.Join(holder, "link")
		if err := os.Symlink(dir, link); err != nil {
			return err
		}
		p.aliases, dir = append(p.aliases, link, dir), link
	}
	p.options = append(p.options, "-I"+filepath.ToSlash(dir))
	return nil
}

// addMacros passes the macros as options or, if one cannot go that way, returns them all as directives.
func (p *Program) addMacros() string {
	var options []string
	var directives strings.Builder
	plain := true
	for _, macro := range p.Settings.Macros {
		name, _, isFunction := strings.Cut(macro.Name, "(")
		plain = plain && !macro.Undefine && !isFunction && isPlainWord(macro.String()) && target.Role(name, p.Settings.Std, p.Settings.Targets) == target.HostMacro
		options = append(options, macro.String())
		fmt.Fprintf(&directives, "#undef %s\n", name)
		if !macro.Undefine {
			fmt.Fprintf(&directives, "#define %s %s\n", macro.Name, strings.ReplaceAll(macro.Value, "\n", " "))
		}
	}
	if !plain {
		return directives.String()
	}
	p.options = append(p.options, options...)
	return ""
}
