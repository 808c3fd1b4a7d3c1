package bytelevel

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/rules/internal/layout"
)

// NonASCII finds characters outside ASCII in code.
var NonASCII = &analyzer.Analyzer{
	Name:    "non-ascii",
	Summary: "a character outside ASCII stands in code",
	Doc: "Code pasted from a web page, a PDF or a chat brings characters that look like ASCII and are not: no-break spaces, " +
		"typographic dashes and quotes, full-width punctuation. No compiler accepts the punctuation. Clang forgives the spaces " +
		"and allows many letters in names, but AMD's legacy compiler reports each as an unknown token. " +
		"Comments, strings, `#error` text and `#if 0` blocks may hold any character.\n\n" +
		"`--fix` replaces a look-alike where only one reading makes sense. Each kind of space, and each name, is one finding for the file.",
	Bad: "__kernel void centre(__global float *x, float mean)\n{\n" +
		"    size_t i = get_global_id(0);\n    x[i] = x[i] \u2212 mean;\n}\n",
	Good: "__kernel void centre(__global float *x, float mean)\n{\n" +
		"    size_t i = get_global_id(0);\n    x[i] = x[i] - mean;\n}\n",
	Reports:  []string{"https://github.com/lammps/lammps/pull/2254"},
	Group:    analyzer.Bytes,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerFile,
	Run:      nonASCII,
}

func nonASCII(pass *analyzer.Pass) any {
	file := pass.File
	if len(file.NonASCII) == 0 {
		return nil
	}
	places, done := layout.NewPlaces(file), 0
	for _, offset := range file.NonASCII {
		if offset < done {
			continue
		}
		place := places.At(offset)
		if place == layout.Prose {
			continue
		}
		d := describe(file, offset)
		if place == layout.MaybeCompiled {
			d.Severity = analyzer.Warning
		}
		pass.Report(d)
		done = d.Span.End
	}
	return nil
}

// describe judges the character at offset, with those after it that belong to the same mistake.
func describe(file *preprocess.File, offset int) analyzer.Diagnostic {
	c, size := utf8.DecodeRune(file.Text[offset:])
	span := source.Span{File: file.File, Start: offset, End: offset + size}
	switch {
	case c == utf8.RuneError && size == 1:
		return badBytes(span)
	case unicode.Is(unicode.Zs, c) || unicode.Is(unicode.Cf, c):
		return invisible(span, c)
	case unicode.IsLetter(c) || unicode.IsMark(c) || unicode.IsDigit(c):
		return foreignName(span, c)
	}
	d := analyzer.Diagnostic{Span: span, Severity: analyzer.Error, Fold: string(c)}
	ascii := lookAlike(c)
	if ascii == "" {
		d.Message = fmt.Sprintf("%s is not part of OpenCL C, so compilers refuse it; remove it, or move it into a comment", nameOf(c))
		return d
	}
	d.Message = fmt.Sprintf("%s only looks like '%s', so compilers refuse it; write the ASCII character", nameOf(c), ascii)
	d.Fold = ""
	if ascii == `"` || ascii == "'" {
		d.Span, d.Fixes = quotation(file, span, ascii)
	} else {
		d.Fixes = replace(fmt.Sprintf("write '%s'", ascii), span, ascii, !isPlainlyMeant(span, c))
	}
	return d
}

func nameOf(c rune) string {
	name := runenames.Name(c)
	switch {
	case c == '\ufeff':
		name = "byte order mark"
	case name == "" || name[0] == '<': // a whole range with no names of its own
		return fmt.Sprintf("%U", c)
	}
	return fmt.Sprintf("%U (%s)", c, strings.ToLower(name))
}

func badBytes(span source.Span) analyzer.Diagnostic {
	text := span.File.Text
	for span.End < len(text) && text[span.End] >= utf8.RuneSelf {
		span.End++
	}
	d := analyzer.Diagnostic{Span: span, Severity: analyzer.Error, Fold: "bytes"}
	const latin1Space = 0xa0
	if count := span.End - span.Start; bytes.Count(text[span.Start:span.End], []byte{latin1Space}) == count {
		d.Message = "the byte 0xA0, a no-break space in Latin-1, is neither ASCII nor UTF-8, so compilers refuse it; write a plain space"
		d.Fixes = replace("write a plain space", span, strings.Repeat(" ", count), followsBackslash(span))
		d.Fold = "Latin-1 space"
		return d
	}
	d.Message = fmt.Sprintf("the byte 0x%02X is neither ASCII nor UTF-8, so compilers refuse it; retype this part of the line", text[span.Start])
	return d
}

func invisible(span source.Span, c rune) analyzer.Diagnostic {
	text, one := span.File.Text, []byte(string(c))
	for bytes.HasPrefix(text[span.End:], one) {
		span.End += len(one)
	}
	advice, replacement, unsafe := "write a plain space", strings.Repeat(" ", (span.End-span.Start)/len(one)), followsBackslash(span)
	if unicode.Is(unicode.Cf, c) {
		advice, replacement, unsafe = "remove it", "", !layout.CanDelete(span)
	}
	return analyzer.Diagnostic{
		Span:    span,
		Message: fmt.Sprintf("%s is invisible here, and AMD's legacy compiler and others refuse it as an unknown token; %s", nameOf(c), advice),
		Fixes:   replace(advice, span, replacement, unsafe),
		Fold:    fmt.Sprint(c, unsafe),
	}
}

// followsBackslash reports whether a plain space at span could turn a stray backslash into a line splice.
func followsBackslash(span source.Span) bool {
	return bytes.HasSuffix(bytes.TrimRight(span.File.Text[:span.Start], " \t"), []byte(`\`))
}

func foreignName(span source.Span, c rune) analyzer.Diagnostic {
	text := span.File.Text
	for span.Start > 0 && layout.IsWordByte(text[span.Start-1]) {
		span.Start--
	}
	for span.End < len(text) {
		next, size := utf8.DecodeRune(text[span.End:])
		if !unicode.IsLetter(next) && !unicode.IsMark(next) && !unicode.IsDigit(next) && next != '_' {
			break
		}
		span.End += size
	}
	return analyzer.Diagnostic{
		Span: span,
		Message: fmt.Sprintf("the name '%.40s' holds %s, which AMD's legacy compiler and others refuse; spell it in ASCII",
			span.Text(), nameOf(c)),
		Fold: "name " + span.Text(),
	}
}

// lookAlike returns the ASCII that c is mistaken for, if any.
func lookAlike(c rune) string {
	if '\uff01' <= c && c <= '\uff5e' { // the full-width forms, in ASCII's order
		return string(c - '\uff01' + '!')
	}
	for _, pair := range [...][2]string{
		{"\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"}, {"\u201c\u201d\u201e\u2033", `"`}, {"\u2018\u2019\u2032\u00b4", "'"},
		{"\u00d7\u2217\u22c5\u00b7", "*"}, {"\u00f7\u2044\u2215", "/"}, {"\u037e", ";"}, {"\u2223", "|"}, {"\u223c\u02dc", "~"},
		{"\u2264", "<="}, {"\u2265", ">="}, {"\u2260", "!="}, {"\u2192", "->"}, {"\u2026", "..."},
	} {
		if strings.ContainsRune(pair[0], c) {
			return pair[1]
		}
	}
	return ""
}

// isPlainlyMeant reports whether the look-alike at span can stand for nothing else.
func isPlainlyMeant(span source.Span, c rune) bool {
	before, after := bytes.TrimRight(span.File.Text[:span.Start], " \t"), bytes.TrimLeft(span.File.Text[span.End:], " \t")
	if len(before) == 0 || len(after) == 0 {
		return false
	}
	left, right := before[len(before)-1], after[0]
	switch c {
	case '\u2013', '\u2014', '\u2015':
		// Word processors make long dashes of "--" too, which cannot stand between two operands or before a number.
		between := (layout.IsWordByte(left) || left == ']' || left == ')') && (layout.IsWordByte(right) || right == '(')
		return between || '0' <= right && right <= '9' && left != '-'
	case '\u00d7', '\u22c5', '\u00b7': // on vectors, these may mean cross and dot
		return false
	}
	return true
}

// quotation extends an opening quote to its closing one on the same line, and mends both.
func quotation(file *preprocess.File, open source.Span, ascii string) (source.Span, []analyzer.SuggestedFix) {
	message := "write ASCII quotes"
	lineEnd := file.Line(file.LineOf(open.Start)).End
	first, _ := slices.BinarySearch(file.NonASCII, open.End)
	for _, offset := range file.NonASCII[first:] {
		if offset >= lineEnd {
			break
		}
		if c, size := utf8.DecodeRune(file.Text[offset:]); lookAlike(c) == ascii {
			whole, inside := source.Span{File: file.File, Start: open.Start, End: offset + size}, string(file.Text[open.End:offset])
			return whole, replace(message, whole, ascii+inside+ascii, strings.Contains(inside, ascii) || strings.HasSuffix(inside, `\`))
		}
	}
	return open, replace(message, open, ascii, true)
}
