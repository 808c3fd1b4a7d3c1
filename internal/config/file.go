package config

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/glob"
)

const (
	// FileName is the name of the configuration file.
	FileName = "cllint.toml"
	// Version is the newest format that this release reads. A file that states none has format 1.
	Version = 1
)

// A document is the content of a configuration file.
type document struct {
	Version *int     `toml:"version" want:"a whole number such as 1"`
	Exclude []string `toml:"exclude" want:"a list such as [\"third_party/\"]"`
	section
	Overrides []*override `toml:"overrides" want:"tables that each begin with [[overrides]]"`

	excludes glob.List
}

// A section holds what both the top of the file and an override may say.
type section struct {
	Layer
	Variants map[string]*Layer `toml:"variants" want:"tables that each begin with [variants.NAME]"`
	Kernels  map[string]Launch `toml:"kernels" want:"tables that each begin with [kernels.NAME]"`
}

type override struct {
	Files []string `toml:"files" want:"a list such as [\"legacy/*.cl\"]"`
	section

	files glob.List
}

// An Error is a mistake in a configuration file.
type Error struct {
	At      source.Span
	Message string
}

func (e *Error) Error() string {
	at := e.At.From()
	return fmt.Sprintf("%s:%d:%d: %s", e.At.File.Path, at.Line, at.Column, e.Message)
}

// parse reads and checks a configuration file. Its error is an *Error.
func parse(file *source.File, rules []*analyzer.Analyzer) (*document, error) {
	if file.IsWide() {
		return nil, &Error{source.Span{File: file}, "the file is saved as UTF-16 or UTF-32; save it as UTF-8"}
	}
	doc := new(document)
	err := toml.NewDecoder(bytes.NewReader(withoutBOM(file))).DisallowUnknownFields().Decode(doc)
	places := &places{file: file}
	// The version comes first, since a later format's keys would be unknown.
	if doc.Version != nil && (*doc.Version > Version || *doc.Version < 1 && err == nil) {
		return nil, &Error{places.find("version"), fmt.Sprintf("this cllint reads format version %d, not %d; a newer release may", Version, *doc.Version)}
	}
	if err != nil {
		return nil, decodeError(file, err)
	}
	if err := doc.prepare(places, rules); err != nil {
		var bad valueError
		errors.As(err, &bad)
		return nil, &Error{places.find(bad.value), err.Error()}
	}
	return doc, nil
}

func withoutBOM(file *source.File) []byte { return bytes.TrimPrefix(file.Text, []byte(source.BOM)) }

func (d *document) prepare(places *places, rules []*analyzer.Analyzer) (err error) {
	dir := filepath.Dir(places.file.Path)
	if d.excludes, err = glob.New(dir, d.Exclude); err != nil {
		return valueError{"exclude", err}
	}
	if err := d.section.prepare(places, rules); err != nil {
		return err
	}
	for _, o := range d.Overrides {
		if len(o.Files) == 0 {
			return badValue("overrides", `each [[overrides]] needs the files that it is for, such as files = ["legacy/*.cl"]`)
		}
		if o.files, err = glob.New(dir, o.Files); err != nil {
			return valueError{o.Files[0], err}
		}
		if err := o.prepare(places, rules); err != nil {
			return err
		}
	}
	return nil
}

func (s *section) prepare(places *places, rules []*analyzer.Analyzer) error {
	layers := []*Layer{&s.Layer}
	for _, name := range slices.Sorted(maps.Keys(s.Variants)) {
		if s.Variants[name] == nil {
			s.Variants[name] = new(Layer)
		}
		layers = append(layers, s.Variants[name])
	}
	for _, layer := range layers {
		layer.dir = filepath.Dir(places.file.Path)
		if layer.BuildOptions != "" {
			layer.buildOptionsAt = places.find(layer.BuildOptions)
		}
		if err := layer.check(rules); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Kernels)) {
		if err := s.Kernels[name].check(); err != nil {
			return badValue(name, "kernel %s: %w", name, err)
		}
	}
	return nil
}

// sectionsFor returns the top of the file and the overrides that cover path, and a key that tells such lists apart.
func (d *document) sectionsFor(path string) (sections []*section, key string) {
	sections = []*section{&d.section}
	for i, o := range d.Overrides {
		if o.files.Covers(path, false) {
			sections, key = append(sections, &o.section), key+fmt.Sprint(i, " ")
		}
	}
	return sections, key
}
