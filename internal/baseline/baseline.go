// Package baseline records a project's known findings, so that only new ones fail.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"slices"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/analyzer/source"
)

// Version is the newest format that this release reads, and the one that it writes. Code is part of the format.
const Version = 1

// An Entry is one finding, told by what survives edits around it.
type Entry struct {
	Path     string `json:"path"` // with slashes, from the baseline's folder
	Rule     string `json:"rule"`
	Function string `json:"function,omitempty"`
	Code     string `json:"code"`
}

// EntriesOf returns the entries for a finding in a baseline that lies in dir: its own, then one for each place that is
// folded into it, so that mending the first does not make the next one new.
func EntriesOf(f *driver.Finding, dir string) []Entry {
	path := f.Span.File.Path
	if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	entries := []Entry{{filepath.ToSlash(path), f.Rule.Name, f.Function, Code(f.Span)}}
	for _, span := range f.Folded {
		entries = append(entries, Entry{entries[0].Path, f.Rule.Name, "", Code(span)})
	}
	return entries
}

// longLine is the length in bytes beyond which a line is taken to hold many unrelated statements.
const longLine = 1024

// Code returns a hash of the line on which span starts, without its spaces or a // comment after span's start.
// It holds no source text and no line number.
func Code(span source.Span) string {
	line := span.File.Line(span.File.LineOf(span.Start))
	at := min(max(span.Start, line.Start), line.End)
	if line.End-line.Start > longLine {
		line.Start, line.End = at, max(at, min(span.End, line.End, at+longLine))
	}
	if i := bytes.Index(span.File.Text[at:line.End], []byte("//")); i >= 0 {
		line.End = at + i
	}
	hash := fnv.New64a()
	for word := range bytes.FieldsSeq(span.File.Text[line.Start:line.End]) {
		hash.Write(word)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Match pairs each entry of the baseline with at most one found entry. It returns which of the found ones are known,
// and the baseline's entries that are left over. A finding is still known after its function was renamed, or after its
// file was, which gone tells.
func Match(baseline, found []Entry, gone func(path string) bool) (known []bool, left []Entry) {
	known, left = make([]bool, len(found)), baseline
	pair := func(eligible func(Entry) bool, key func(Entry) Entry) {
		waiting := map[Entry][]int{}
		for i, e := range found {
			if !known[i] {
				waiting[key(e)] = append(waiting[key(e)], i)
			}
		}
		var unpaired []Entry
		for _, e := range left {
			if queue := waiting[key(e)]; len(queue) > 0 && eligible(e) {
				known[queue[0]], waiting[key(e)] = true, queue[1:]
			} else {
				unpaired = append(unpaired, e)
			}
		}
		left = unpaired
	}
	always := func(Entry) bool { return true }
	pair(always, func(e Entry) Entry { return e })
	pair(always, func(e Entry) Entry { e.Function = ""; return e })
	pair(func(e Entry) bool { return gone(e.Path) }, func(e Entry) Entry { e.Path = ""; return e })
	return known, left
}

// Parse reads a baseline file.
func Parse(file *source.File) ([]Entry, error) {
	if file.IsWide() {
		return nil, errors.New("the baseline is saved as UTF-16 or UTF-32; save it as UTF-8")
	}
	var content struct {
		Version  int     `json:"version"`
		Findings []Entry `json:"findings"`
	}
	text := bytes.TrimPrefix(file.Text, []byte(source.BOM))
	err := json.Unmarshal(text, &content)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON: %w", file.LineOf(int(syntax.Offset)+len(file.Text)-len(text)), err)
	}
	if content.Version > Version {
		return nil, fmt.Errorf("this cllint reads baselines of format version %d, not %d; a newer release may", Version, content.Version)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field == "version" {
		return nil, errors.New(`not a cllint baseline, whose "version" is a whole number such as 1`)
	}
	incomplete := func(e Entry) bool { return e.Path == "" || e.Rule == "" || e.Code == "" }
	if err != nil || content.Version < 1 || content.Findings == nil || slices.ContainsFunc(content.Findings, incomplete) {
		return nil, errors.New(`not a cllint baseline, which has a "version", and "findings" that each have a "path", "rule" and "code"`)
	}
	return content.Findings, nil
}

// Format returns the text of a baseline file: sorted, and an entry to a line, so that it merges well.
func Format(entries []Entry) []byte {
	text := fmt.Appendf(nil, "{\n  \"version\": %d,\n  \"findings\": [", Version)
	for i, e := range slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Function, b.Function), cmp.Compare(a.Code, b.Code))
	}) {
		if i > 0 {
			text = append(text, ',')
		}
		line, _ := json.Marshal(e) // strings always encode
		text = append(append(text, "\n    "...), line...)
	}
	return append(text, "\n  ]\n}\n"...)
}
