package core

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/builtins"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
	"github.com/cllint/cllint/rules/internal/layout"
)

// NULByte finds NUL bytes, and says what a host that passes a C string would lose.
var NULByte = &analyzer.Analyzer{
	Name:    "nul-byte",
	Summary: "a NUL byte in the source",
	Doc: "A host that gives `clCreateProgramWithSource` no length passes a C string, which ends at the first NUL. " +
		"If that lies between two functions the build succeeds, and `clCreateKernel` later fails with `CL_INVALID_KERNEL_NAME` " +
		"for each kernel after it. If the host gives the length, compilers warn about the NUL or refuse it.\n\n" +
		"A driver's warning about a NUL at the very end of a file that has none on disk usually means that the host passed " +
		"the length plus one, as `sizeof` of a string does. Mend that in the host.\n\n" +
		"`--fix` removes NULs. It writes a space where that keeps two tokens apart, and an escape inside a string.",
	Bad:      clearKernel + "\x00\n" + markKernel,
	Good:     clearKernel + "\n" + markKernel,
	Reports:  []string{"https://github.com/ROCm/legacy-rocm-build/issues/265"},
	Group:    analyzer.Core,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerFile,
	Run:      nulByte,
}

const (
	clearKernel = "__kernel void clear(__global int *cell)\n{\n    cell[get_global_id(0)] = 0;\n}\n"
	markKernel  = "__kernel void mark(__global int *cell)\n{\n    cell[get_global_id(0)] = 1;\n}\n"
)

// maxNULFindings bounds the findings on a file that is not text. Fixing goes on in later rounds.
const maxNULFindings = 1000

// separateNULFindings is how many runs of NULs are reported one by one, before the rest are folded.
const separateNULFindings = 10

func nulByte(pass *analyzer.Pass) any {
	file := pass.File
	for count, end := 0, 0; count < maxNULFindings; count++ {
		gap := bytes.IndexByte(file.Text[end:], 0)
		if gap < 0 || file.IsWide() {
			break
		}
		span := source.Span{File: file.File, Start: end + gap}
		end = len(file.Text) - len(bytes.TrimLeft(file.Text[span.Start:], "\x00"))
		span.End = end
		if d, found := wideStretch(file, span.Start); found {
			pass.Report(d)
			end = d.Span.End
			continue
		}

		what, them := "a NUL byte", "it"
		if length := span.End - span.Start; length > 1 {
			what, them = fmt.Sprintf("a run of %d NUL bytes", length), "them"
		}
		d := analyzer.Diagnostic{Span: span, Fixes: removeNULs(file, span)}
		effect := "compilers warn about or refuse"
		if count == 0 {
			if loss, related := lostAfter(file, span); loss != "" {
				effect, d.Related = "ends the source for a host that passes it as a C string, so "+loss, related
			}
		} else if count >= separateNULFindings {
			d.Fold = "more"
		}
		d.Message = fmt.Sprintf("%s, which %s; remove %s", what, effect, them)
		pass.Report(d)
	}
	return nil
}

// wideStretch reports UTF-16 within the file that starts with the NUL at offset, as PowerShell 5 appends it for >>.
func wideStretch(file *preprocess.File, offset int) (analyzer.Diagnostic, bool) {
	const shortest = 8 // characters
	span := source.Span{File: file.File, Start: offset, End: offset + 1}
	for rest := file.Text[span.End:]; len(rest) >= 2 && rest[0] != 0 && rest[1] == 0; rest = rest[2:] {
		span.End += 2
	}
	if span.End-span.Start < 2*shortest-1 {
		return analyzer.Diagnostic{}, false
	}
	return analyzer.Diagnostic{
		Span: span,
		Message: "from here every second byte is a NUL, as in UTF-16, so a host that passes a C string loses the rest and " +
			"compilers refuse it otherwise; save this part as UTF-8",
		Fixes: []analyzer.SuggestedFix{{
			Message: "remove the NULs",
			Edits:   []analyzer.Edit{{Span: span, NewText: strings.ReplaceAll(span.Text(), "\x00", "")}},
			Unsafe:  true,
		}},
	}, true
}

// A nulContext is what surrounds a NUL.
type nulContext uint8

const (
	betweenTokens nulContext = iota
	inLiteral
	inLineComment
	inBlockComment
)

func contextOf(file *preprocess.File, offset int) nulContext {
	start := 0
	if i := layout.TokenBefore(file, offset); i >= 0 {
		if start = file.TokenSpan(file.Tokens[i].Pos.Offset).End; start > offset {
			return inLiteral
		}
	}
	// Only white space and comments lie between two tokens.
	for gap := file.Text[start:offset]; ; {
		_, comment, _ := bytes.Cut(gap, []byte("/"))
		if len(comment) == 0 {
			return betweenTokens
		}
		context, end := inLineComment, bytes.IndexAny(comment[1:], "\r\n")
		if comment[0] == '*' {
			if context, end = inBlockComment, bytes.Index(comment[1:], []byte("*/")); end >= 0 {
				end++
			}
		}
		if end < 0 {
			return context
		}
		gap = comment[end+2:]
	}
}

func removeNULs(file *preprocess.File, span source.Span) []analyzer.SuggestedFix {
	before := bytes.TrimRight(file.Text[:span.Start], " \t")
	if bytes.HasSuffix(before, []byte(`\`)) {
		return nil // whatever took its place would join the backslash
	}
	message, text, unsafe := "remove the NUL", "", false
	switch context := contextOf(file, span.Start); {
	case context == inLiteral:
		message, text = "write the NUL as an escape", strings.Repeat(`\000`, span.End-span.Start)
	case context == betweenTokens && splitsName(file, span):
		unsafe = true // compilers read two names there
	case context == betweenTokens && !layout.CanDelete(span),
		context == inBlockComment && file.Text[span.Start-1] == '*' && bytes.HasPrefix(file.Text[span.End:], []byte("/")):
		message, text = "write a space for the NUL", " "
	}
	return []analyzer.SuggestedFix{{Message: message, Edits: []analyzer.Edit{{Span: span, NewText: text}}, Unsafe: unsafe}}
}

// splitsName reports whether the letters on both sides of span make a keyword, a built-in or a name that the file uses.
func splitsName(file *preprocess.File, span source.Span) bool {
	start, end := span.Start, span.End
	for start > 0 && layout.IsWordByte(file.Text[start-1]) {
		start--
	}
	for end < len(file.Text) && layout.IsWordByte(file.Text[end]) {
		end++
	}
	if start == span.Start || end == span.End {
		return false
	}
	word := string(file.Text[start:span.Start]) + string(file.Text[span.End:end])
	name := token.Intern(word)
	return word[0] <= '9' || name.Kind() != token.Ident || builtins.LookupFunction(word) != nil || builtins.LookupType(word) != nil ||
		mentions.Of(file, indexMentions).byName[name] != nil
}

// lostAfter says what follows from cutting the file off at nul, if anything does.
func lostAfter(file *preprocess.File, nul source.Span) (loss string, related []analyzer.Related) {
	var names []string
	for _, name := range kernelsAfter(file, nul.Start) {
		if quoted := "'" + name.String() + "'"; !slices.Contains(names, quoted) {
			names = append(names, quoted)
		}
		related = append(related, analyzer.Related{Span: file.TokenSpan(name.Pos.Offset), Message: "this kernel is lost"})
	}
	const shown = 5
	switch count := len(names); {
	case count == 1:
		loss = "the kernel " + names[0] + " is lost"
	case count > shown:
		loss = fmt.Sprintf("the kernels %s and %d more are lost", strings.Join(names[:shown], ", "), count-shown)
	case count > 1:
		loss = fmt.Sprintf("the kernels %s and %s are lost", strings.Join(names[:count-1], ", "), names[count-1])
	case file.Tokens[layout.TokenBefore(file, nul.Start)+1].IsValid():
		loss = "the code after it is lost"
	}
	if !isCleanCut(file, nul.Start) {
		return strings.TrimSuffix("the build fails and "+loss, " and "), related
	}
	return loss, related
}

// isCleanCut reports whether the text before offset is a whole program.
func isCleanCut(file *preprocess.File, offset int) bool {
	context := contextOf(file, offset)
	inBranch := slices.ContainsFunc(file.Branches, func(b *preprocess.Branch) bool { return int(b.Start) < offset && offset < int(b.End) })
	if context == inLiteral || context == inBlockComment || inBranch {
		return false
	}
	depth := 0
	for _, t := range layout.Code(file) {
		if int(t.Pos.Offset) > offset {
			return depth <= 0
		}
		depth += nesting(t.Kind)
	}
	return true
}

func nesting(kind token.Kind) int {
	switch kind {
	case token.LBrace, token.LParen, token.LBracket:
		return 1
	case token.RBrace, token.RParen, token.RBracket:
		return -1
	}
	return 0
}

// kernelsAfter returns the names of the kernel definitions that end after offset, in any branch.
func kernelsAfter(file *preprocess.File, offset int) (names []token.Token) {
	markers := map[token.Name]bool{}
	for _, macro := range file.Definitions() {
		if slices.ContainsFunc(macro.Body, func(t token.Token) bool { return t.Kind == token.Kernel }) {
			markers[macro.Name] = true
		}
	}
	var name token.Token
	depth, isKernel := 0, false
	for i, t := range layout.Code(file) {
		next := file.Tokens[i+1]
		// A header may define the marker, as in KERNEL_FQ void f(), and then only its spelling tells.
		if t.Kind == token.Kernel || markers[t.Name] || t.Kind == token.Ident && next.Kind != token.LParen && depth == 0 &&
			!name.IsValid() && strings.Contains(t.String(), "KERNEL") {
			depth, isKernel, name = 0, true, token.Token{}
		}
		depth = max(0, depth+nesting(t.Kind))
		switch {
		case depth > 0 || !isKernel:
		case t.Kind == token.Ident && next.Kind == token.LParen:
			name = t
		case t.Kind == token.RBrace || t.Kind == token.Semicolon:
			if t.Kind == token.RBrace && name.IsValid() && int(t.Pos.Offset) > offset {
				names = append(names, name)
			}
			isKernel, name = false, token.Token{}
		}
	}
	return names
}
