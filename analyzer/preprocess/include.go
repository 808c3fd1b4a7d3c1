package preprocess

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// An Include is one #include that was carried out.
type Include struct {
	Range token.Range // of the file's name
	Name  string
	File  *File // nil if it was not found
}

// includeName returns the file name that the operand of #include or __has_include gives.
func (p *Preprocessor) includeName(operand []token.Token, origin token.Origin) (name string, angled, ok bool) {
	if len(operand) > 0 && operand[0].Kind.IsWord() {
		operand = p.expandAlone(nil, operand, origin)
	}
	end := slices.IndexFunc(operand, func(t token.Token) bool { return t.Kind == token.Greater })
	switch {
	case len(operand) == 0:
	case operand[0].Kind == token.StringLit:
		text := operand[0].String()
		return text[1 : len(text)-1], false, len(text) > 2
	case operand[0].Kind == token.Less && end > 1:
		return Spell(operand[1:end]), true, true
	case operand[0].Kind == token.Ident && !p.env.Strict:
		// The host supplies the macro that builds the name, but the file's own name is often among its arguments.
		text := Spell(operand)
		if base := mentionedFile(text); base != "" {
			return base, false, true
		}
		return text, false, true
	}
	return "", false, false
}

// mentionedFile returns the last thing in an #include's operand that looks like a file's base name, or "".
func mentionedFile(operand string) string {
	words := strings.FieldsFunc(operand, func(c rune) bool { return strings.ContainsRune("\"<>(),/\\\t\r\n", c) })
	for _, word := range slices.Backward(words) {
		if word = strings.TrimSpace(word); len(path.Ext(word)) > 1 {
			return word
		}
	}
	return ""
}

// MentionedFiles returns the base names of the files that text may include, in any branch. It is a quick estimate that
// needs no tokens, and may name too many.
func MentionedFiles(text []byte) (names []string) {
	for {
		hash := bytes.IndexByte(text, '#')
		if hash < 0 {
			return names
		}
		var ok bool
		if text, ok = bytes.CutPrefix(bytes.TrimLeft(text[hash+1:], " \t"), []byte("include")); !ok {
			continue
		}
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		line, _, _ := strings.Cut(string(text[:end]), "/*")
		line, _, _ = strings.Cut(line, " //")
		if name := mentionedFile(line); name != "" {
			names = append(names, name)
		}
		text = text[end:]
	}
}

// findInclude resolves an #include. It returns nil if there is nothing to read.
func (p *Preprocessor) findInclude(d *directive, in *input) *inclusion {
	extent := in.extentOf(d)
	mark := p.beginDirective()
	name, angled, ok := p.includeName(d.args, in.origin)
	p.endDirective(mark)
	if !ok {
		p.errorf(extent, "'#%s' needs a file's name in \"quotes\" or <angle brackets>", d.word)
		p.incomplete = true
		return nil
	}
	file, err := p.env.Find(name, angled, in.file)
	if d.word.String() == "include_next" && file == in.file {
		file = nil
	}
	p.output.Includes = append(p.output.Includes, Include{extent, name, file})
	switch {
	case err != nil:
		p.errorf(extent, "cannot read '%s': %v", name, err)
	case file == nil && p.env.Strict:
		p.errorf(extent, "cannot find '%s'; name its folder with -I", name)
	}
	if file == nil {
		p.incomplete = true
		return nil
	}
	if p.output.asked = append(p.output.asked, file.Path); slices.Contains(p.once, file.Path) || file.guard != 0 && p.readMacro(file.guard) != nil {
		return nil
	}
	return &inclusion{file, slices.Concat(appendEnclosing(nil, d.within), p.inclusionOf(extent.First).under)}
}

// enter starts to read a file.
func (p *Preprocessor) enter(included *inclusion) {
	if len(p.inputs) > source.MaxIncludeDepth {
		panic(&source.LimitError{What: "the depth of includes", Limit: source.MaxIncludeDepth})
	}
	file := included.file
	p.spend(64)
	in := input{file: file, origin: p.addOrigin(origin{inclusion: included})}
	p.inputs = append(p.inputs, in)
	if !file.Virtual && !slices.Contains(p.output.Files, file) {
		p.output.Files = append(p.output.Files, file)
		p.inclusions = append(p.inclusions, included)
		p.reportFileErrors(&in)
	}
}

func (p *Preprocessor) reportFileErrors(in *input) {
	for _, mistake := range in.file.errors {
		p.errorf(token.Pos{Origin: in.origin, Offset: mistake.offset}.Range(), "%s", mistake.message)
	}
}
