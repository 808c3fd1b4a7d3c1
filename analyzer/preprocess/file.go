// Package preprocess scans OpenCL C source and runs the C preprocessor over it.
package preprocess

import (
	"github.com/cllint/cllint/analyzer/source"
	"github.com/cllint/cllint/analyzer/token"
)

// A File is a source file split into tokens. It is immutable, and scanned once however many units include it.
// The tokens' positions have offsets but no origin. A file that IsWide has no tokens.
type File struct {
	*source.File
	// Tokens ends with an EOF token. A BOM, a NUL, and a non-ASCII character that cannot be part of a name count as
	// white space, so that each earns its own finding and no other.
	Tokens []token.Token
	// NonASCII holds the offset of each character outside comments and literals that is not ASCII, but for a leading BOM.
	NonASCII []int
	// Remarks holds the comments that mention "cllint:".
	Remarks []source.Span
	// Embedded marks OpenCL C that is wrapped in C++ raw strings. Only the strings' content has tokens.
	Embedded bool
	// Branches lists the branches of all conditionals, in source order.
	Branches []*Branch

	directives []directive
	unbalanced []fileError
}

// A fileError is a mistake that the scanner found.
type fileError struct {
	offset  uint32
	message string
}
