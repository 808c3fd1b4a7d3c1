package discover

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/cllint/cllint/analyzer/source"
)

// IsKernel reports whether a file's name marks it as OpenCL C.
func IsKernel(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".cl", ".clh", ".ocl", ".opencl":
		return true
	}
	return false
}

// IsHeader reports whether a file's name marks it as a header, which may be a kernel's or the host's.
func IsHeader(path string) bool {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl":
		return true
	}
	return false
}

// isLisp reports whether a regular file is Common Lisp, which also ends in .cl.
func isLisp(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".cl") {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false // the driver reports it
	}
	defer file.Close()
	var head [512]byte
	n, _ := file.Read(head[:])
	return startsLikeLisp(head[:n])
}

// startsLikeLisp looks for an opening that no C file has: a Lisp comment, reader macro or form.
func startsLikeLisp(text []byte) bool {
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte(source.BOM)))
	if len(text) < 3 {
		return false
	}
	isLetter := func(c byte) bool { return (c|0x20)-'a' < 26 }
	switch text[0] {
	case ';':
		// A fragment may open with a stray semicolon, but not with a comment and then a form.
		_, rest, _ := bytes.Cut(text, []byte("\n"))
		rest = bytes.TrimSpace(rest)
		return text[1] == ';' || bytes.HasPrefix(rest, []byte(";")) || startsLikeLisp(rest)
	case '#':
		return strings.IndexByte("|+-!", text[1]) >= 0
	case '(':
		// A form's head is followed by a space, where a cast's type is followed by ')' or '*'.
		end := bytes.IndexAny(text, " \t\r\n)*,")
		return isLetter(text[1]) && end > 0 && text[end] <= ' ' && !bytes.Contains(text, []byte(");\n")) && !bytes.Contains(text, []byte("{"))
	}
	return false
}
