// Package core holds the founding rules: syntax, vector subscripts, address spaces and constant memory.
package core

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/driver"
)

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{
	Syntax,
	Preprocessor,
	VectorSubscript,
	AddressSpace,
	ConstantWrite,
	ConstantInitializer,
	ProgramScopeVariable,
	NULByte,
	driver.UnusedSuppression,
	PrivateArraySize,
}
