// Package language holds the rules for OpenCL C's own constraints and restrictions.
package language

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{
	KernelSignature,
	LocalScope,
	AccessQualifier,
	Recursion,
	ZeroLengthArray,
	Restriction,
	TypeError,
	IncompatiblePointer,
	AmbiguousOverload,
}
