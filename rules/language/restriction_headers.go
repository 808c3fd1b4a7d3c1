package language

import (
	"fmt"

	"github.com/cllint/cllint/analyzer"
)

// libraryHeaders is the part of the rule restriction that finds includes of the C library's headers.
var libraryHeaders = &analyzer.Analyzer{
	Scope: analyzer.PerUnit,
	Run: func(pass *analyzer.Pass) any {
		if pass.Settings.Strict {
			return nil // then every missing include is an error
		}
		for _, include := range pass.Unit.Includes() {
			// A header that is found is the project's own, and one under a conditional is mostly for the host's compiler.
			if include.File == nil && isLibraryHeader(include.Name) && len(pass.Map.Branches(include.Range.First)) == 0 {
				pass.Report(analyzer.Diagnostic{
					Range:    include.Range,
					Severity: analyzer.Warning,
					Message: fmt.Sprintf("OpenCL C has no C library, so the build fails wherever the driver does not stumble on the host's '%s'; "+
						"use the built-in functions, or put the include under '#ifndef __OPENCL_VERSION__'", include.Name),
				})
			}
		}
		return nil
	},
}

func isLibraryHeader(name string) bool {
	switch name {
	case "assert.h", "complex.h", "ctype.h", "errno.h", "fenv.h", "float.h", "inttypes.h", "limits.h", "locale.h", "math.h", "setjmp.h",
		"signal.h", "stdarg.h", "stdio.h", "stdlib.h", "string.h", "tgmath.h", "time.h", "wchar.h", "wctype.h":
		return true
	}
	return false
}
