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

// isLibrary reports whether a kernel file seems to define no kernel. It is only a guess at where to look for includers,
// so it trades precision for not scanning the file.
func isLibrary(path string, loader *source.Loader) bool {
	if !IsKernel(path) {
		return false
	}
	file, err := loader.Read(path)
	if err != nil {
		return false
	}
	for line := range bytes.Lines(file.Text) {
		line = bytes.TrimSpace(line)
		if len(line) > 0 && strings.IndexByte("#/*", line[0]) < 0 && (bytes.Contains(line, []byte("kernel")) || bytes.Contains(line, []byte("KERNEL"))) {
			return false
		}
	}
	return true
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

// startsLikeLisp looks past Lisp's comments for an opening that no C file has. A fragment of C may open with a stray
// semicolon or a cast, and must not be skipped for that.
func startsLikeLisp(head []byte) bool {
	commented := false
	for line := range bytes.Lines(bytes.TrimPrefix(head, []byte(source.BOM))) {
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case line[0] == ';':
			commented = commented || len(line) > 1
		case line[0] == '#':
			return len(line) > 1 && strings.IndexByte("|+-!", line[1]) >= 0
		case line[0] == '(':
			word, _, _ := strings.Cut(strings.ToLower(string(line[1:])), " ")
			return isLispForm(word)
		default:
			return false
		}
	}
	return commented
}

func isLispForm(word string) bool {
	switch strings.TrimRight(word, ")") {
	case "require", "provide", "load", "let", "let*", "setq", "setf", "progn", "declaim", "proclaim", "export", "import", "format", "print", "princ":
		return true
	}
	return strings.HasPrefix(word, "def") || strings.ContainsAny(word, "-:") && !strings.ContainsAny(word, "()")
}
