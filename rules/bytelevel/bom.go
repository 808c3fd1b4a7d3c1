package bytelevel

import (
	"bytes"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// ByteOrderMark finds a UTF-8 byte order mark at the start of a file.
var ByteOrderMark = &analyzer.Analyzer{
	Name:    "byte-order-mark",
	Summary: "a file starts with a UTF-8 byte order mark",
	Doc: "Some Windows editors begin a UTF-8 file with the bytes EF BB BF, and none of them shows it. " +
		"Clang skips the mark at the very start of its input, but AMD's legacy compiler reports an unknown token on line 1. " +
		"A host that joins files, or puts its own `#define` lines first, moves the mark to where no compiler expects it.\n\n" +
		"Save the file as UTF-8 without a signature. `--fix` removes the mark.",
	Bad:      source.BOM + exampleKernel,
	Good:     exampleKernel,
	Reports:  []string{"https://github.com/GPUOpen-Archive/CodeXL/issues/48"},
	Group:    analyzer.Bytes,
	Severity: analyzer.Warning,
	Scope:    analyzer.PerFile,
	Run:      byteOrderMark,
}

const exampleKernel = `__kernel void clear(__global int *cell)
{
    cell[get_global_id(0)] = 0;
}
`

func byteOrderMark(pass *analyzer.Pass) any {
	// In front of C++ raw strings, only the host's compiler sees the mark.
	if file := pass.File; bytes.HasPrefix(file.Text, []byte(source.BOM)) && !file.Embedded {
		span := source.Span{File: file.File, End: len(source.BOM)}
		pass.Report(analyzer.Diagnostic{
			Span: span,
			Message: "the file starts with a byte order mark, which AMD's legacy compiler refuses, and others may once the " +
				"host puts text before it; save the file as UTF-8 without one",
			Fixes: replace("remove the byte order mark", span, "", false),
		})
	}
	return nil
}
