// Package portability holds the rules for code that some vendor refuses or miscompiles.
package portability

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{
	DoubleLiteral,
	FP64Unguarded,
	FP16Unguarded,
	LongLong,
	VendorBuiltin,
	MissingExtension,
	InlineWithoutStatic,
	BuiltinRedefinition,
	ReservedIdentifier,
	VariadicMacro,
	KernelCallsKernel,
	PrintfFormat,
	NullMacro,
	LocalMemorySize,
	ConstantMemorySize,
	WorkGroupSize,
	BuildOptions,
}
