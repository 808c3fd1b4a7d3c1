package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/spell"
)

// decodeError rewords an error of the TOML library, which speaks of Go types.
func decodeError(file *source.File, err error) *Error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		return &Error{spanOf(file, first), unknownKey(first.Key())}
	}
	message := strings.TrimPrefix(err.Error(), "toml: ")
	decode, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return &Error{source.Span{File: file}, message}
	}
	if toml.Unmarshal(withoutBOM(file), new(map[string]any)) != nil {
		at := spanOf(file, decode)
		switch c, _ := utf8.DecodeRune(file.Text[at.Start:]); {
		case c >= utf8.RuneSelf && c != utf8.RuneError: // the library names only its first byte
			message = fmt.Sprintf("%#U stands outside quotes; type a plain space, quote or dash", c)
		case strings.Contains(message, "escape"):
			message += "; write paths with '/'"
		case strings.Contains(message, "UTF-8"):
			message += "; save it as UTF-8"
		case strings.Contains(message, "U+000D"), strings.Contains(message, "carriage return"):
			message += "; save it with LF or CRLF line ends"
		}
		return &Error{at, "this is not valid TOML: " + message}
	}
	if field, _, _ := follow(decode.Key()); field.Tag != "" {
		message = fmt.Sprintf("%s must be %s", field.Tag.Get("toml"), field.Tag.Get("want"))
	}
	return &Error{spanOf(file, decode), message}
}

func spanOf(file *source.File, err *toml.DecodeError) source.Span {
	row, column := err.Position()
	line := file.Line(min(max(row, 1), file.LineCount()))
	line.Start = min(line.Start+max(column-1, 0), line.End)
	return line
}

func unknownKey(key toml.Key) string {
	_, known, rest := follow(key)
	if len(rest) == 0 { // within an inline table, the library leaves out the keys between
		name := key[len(key)-1]
		known = slices.Sorted(maps.Keys(keysOf(reflect.TypeFor[Layer]())))
		return fmt.Sprintf("unknown key %q; %s", name, spell.Hint(name, known, "docs/configuration.md lists the keys"))
	}
	if _, atTop := keysOf(reflect.TypeFor[document]())[rest[0]]; atTop {
		return fmt.Sprintf("%q belongs at the top of the file, above the first [table]", rest[0])
	}
	return fmt.Sprintf("unknown key %q; %s", rest[0], spell.Hint(rest[0], known, "the keys here are "+strings.Join(known, ", ")))
}

// follow walks a dotted key through the document's type. It returns the last field that it reached and, if it stopped
// at an unknown key, the keys that are known there and what is left.
func follow(key toml.Key) (field reflect.StructField, known []string, rest toml.Key) {
	for t := reflect.TypeFor[document](); len(key) > 0; {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice:
			t = t.Elem()
		case reflect.Map:
			t, key = t.Elem(), key[1:]
		case reflect.Struct:
			keys := keysOf(t)
			next, ok := keys[strings.ToLower(key[0])]
			if !ok {
				return field, slices.Sorted(maps.Keys(keys)), key
			}
			field, t, key = next, next.Type, key[1:]
		default:
			return field, nil, nil
		}
	}
	return field, nil, nil
}

func keysOf(t reflect.Type) map[string]reflect.StructField {
	keys := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(t) {
		if name := field.Tag.Get("toml"); name != "" && name != "-" {
			keys[name] = field
		}
	}
	return keys
}

// places finds where a file spells a key or a string, which decoding forgets.
type places struct {
	file  *source.File
	first map[string]source.Span
}

// find returns the first key or string that equals text, or else the start of the file.
func (p *places) find(text string) source.Span {
	if p.first == nil {
		p.first = map[string]source.Span{}
		var parser unstable.Parser
		for parser.Reset(withoutBOM(p.file)); parser.NextExpression(); {
			p.record(parser.Expression())
		}
	}
	span := p.first[text]
	span.File = p.file
	return span
}

func (p *places) record(node *unstable.Node) {
	if _, seen := p.first[string(node.Data)]; !seen && (node.Kind == unstable.Key || node.Kind == unstable.String) {
		start := int(node.Raw.Offset) + len(p.file.Text) - len(withoutBOM(p.file))
		p.first[string(node.Data)] = source.Span{Start: start, End: start + int(node.Raw.Length)}
	}
	for children := node.Children(); children.Next(); {
		p.record(children.Node())
	}
}
