package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/internal/terminal"
)

type jsonReport struct {
	Findings []jsonFinding `json:"findings"`
	Files    []jsonFile    `json:"files"`
	Failures []jsonFailure `json:"failures"`
	Devices  []Device      `json:"devices,omitempty"`
	Kernels  []Kernel      `json:"kernels,omitempty"`
}

type jsonPlace struct {
	Path      string `json:"path"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
}

type jsonFinding struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	jsonPlace
	Related   []jsonNote `json:"related"`
	Function  string     `json:"function,omitempty"`
	Condition string     `json:"condition,omitempty"`
	Variants  []string   `json:"variants,omitempty"`
	Fixes     []jsonFix  `json:"fixes,omitempty"`
	Verdict   Verdict    `json:"verdict,omitempty"`
	Reason    string     `json:"reason,omitempty"`
	Evidence  []Evidence `json:"evidence,omitzero"`
}

type jsonNote struct {
	jsonPlace
	Message string `json:"message"`
}

type jsonFix struct {
	Message string     `json:"message"`
	Unsafe  bool       `json:"unsafe"`
	Edits   []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	jsonPlace
	Offset  int    `json:"offset"`
	Length  int    `json:"length"`
	NewText string `json:"new_text"`
}

type jsonFile struct {
	Path              string   `json:"path"`
	AssumedNames      []string `json:"assumed_names"`
	BranchNames       []string `json:"branch_names"`
	MissingIncludes   []string `json:"missing_includes"`
	Statements        int      `json:"statements"`
	SkippedStatements int      `json:"skipped_statements"`
	UnseenLines       int      `json:"unseen_lines"`
}

type jsonFailure struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

func (r *Report) writeJSON(w *bufio.Writer) error {
	out := jsonReport{
		make([]jsonFinding, len(r.Findings)), make([]jsonFile, len(r.Files)), make([]jsonFailure, len(r.Failures)), r.Devices, r.namedKernels(),
	}
	for i := range r.Findings {
		out.Findings[i] = r.jsonFinding(&r.Findings[i])
	}
	for i, f := range r.Files {
		out.Files[i] = jsonFile{r.Name(f.Path), orEmpty(f.AssumedNames), orEmpty(f.BranchNames), orEmpty(f.MissingIncludes),
			f.Statements, f.SkippedStatements, f.UnseenLines}
	}
	for i, f := range r.Failures {
		out.Failures[i] = jsonFailure{r.Name(f.Path), Cause(f, r.Name)}
	}
	return encode(w, out, "  ")
}

func (r *Report) jsonFinding(f *Finding) jsonFinding {
	out := jsonFinding{
		Rule: f.Rule.Name, Severity: f.Severity.String(), Message: f.Message, jsonPlace: r.jsonPlace(f.Span), Related: []jsonNote{},
		Function: f.Function, Condition: f.Condition, Variants: f.Variants, Verdict: f.Verdict, Reason: f.Reason,
	}
	if f.Verdict != "" {
		out.Evidence = orEmpty(f.Evidence)
	}
	for _, note := range f.Related {
		out.Related = append(out.Related, jsonNote{r.jsonPlace(note.Span), note.Message})
	}
	for _, fix := range f.Fixes {
		edits := make([]jsonEdit, len(fix.Edits))
		for i, e := range fix.Edits {
			edits[i] = jsonEdit{r.jsonPlace(e.Span), e.Span.Start, e.Span.End - e.Span.Start, e.NewText}
		}
		out.Fixes = append(out.Fixes, jsonFix{fix.Message, fix.Unsafe, edits})
	}
	return out
}

func (r *Report) jsonPlace(span source.Span) jsonPlace {
	from, to := r.bounds(span)
	return jsonPlace{r.Name(span.File.Path), from.Line, from.Column, to.Line, to.Column}
}

// orEmpty keeps a list from being written as null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// encode writes JSON in which no character is unsafe on a terminal. The library escapes only those below a space.
func encode(w *bufio.Writer, value any, indent string) error {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for text := bytes.ReplaceAll(buffer.Bytes(), []byte(terminal.LogCommand), []byte(`##\u005b`)); ; {
		i := bytes.IndexFunc(text, func(c rune) bool { return c >= 0x7f && terminal.IsUnsafe(c) })
		if i < 0 {
			_, err := w.Write(text)
			return err
		}
		c, size := utf8.DecodeRune(text[i:])
		fmt.Fprintf(w, `%s\u%04x`, text[:i], c)
		text = text[i+size:]
	}
}
