package bytelevel

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// Encoding finds files saved as UTF-16 or UTF-32.
var Encoding = &analyzer.Analyzer{
	Name:    "encoding",
	Summary: "a file is saved as UTF-16 or UTF-32",
	Doc: "OpenCL compilers read bytes. In UTF-16, which Windows editors call \"Unicode\" and PowerShell 5 writes for `>`, " +
		"every second byte of a kernel is a NUL. A host that passes the file as a C string passes one character of it, " +
		"and a compiler that gets all of it refuses it.\n\n" +
		"Save the file as UTF-8. No other rule checks it until then. `--fix --unsafe-fixes` converts it; " +
		"that fix is unsafe because a host may decode the file itself.",
	Bad:      "\xff\xfei\x00n\x00t\x00 \x00f\x00(\x00v\x00o\x00i\x00d\x00)\x00;\x00\n\x00",
	Good:     "int f(void);\n",
	Group:    analyzer.Bytes,
	Severity: analyzer.Error,
	Scope:    analyzer.PerFile,
	Run:      wideEncoding,
}

func wideEncoding(pass *analyzer.Pass) any {
	file := pass.File.File
	if !file.IsWide() {
		return nil
	}
	name, wide := encodingOf(file.Text)
	d := analyzer.Diagnostic{
		Span:    source.Span{File: file},
		Message: fmt.Sprintf("the file is saved as %s, which no OpenCL compiler reads, so it was not checked; save it as UTF-8", name),
	}
	// Converting a damaged file would lose the bytes that do not decode.
	if text, err := wide.NewDecoder().Bytes(file.Text); err == nil && !bytes.ContainsRune(text, utf8.RuneError) {
		d.Fixes = replace("convert the file to UTF-8", source.Span{File: file, End: len(file.Text)}, string(text), true)
	}
	pass.Report(d)
	return nil
}

// encodingOf tells the wide encodings apart by their first character, which is a mark or ASCII.
func encodingOf(text []byte) (string, encoding.Encoding) {
	switch head := string(text[:min(4, len(text))]); {
	case strings.HasPrefix(head, "\x00\x00"):
		return "UTF-32", utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasSuffix(head, "\x00\x00"):
		return "UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case head[0] == 0:
		return "UTF-16", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return "UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
}
