package language

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
)

// TypeError reports the broken constraints that no other rule is about.
var TypeError = &analyzer.Analyzer{
	Name:     "type-error",
	Summary:  "code that breaks OpenCL C's rules on types, names and statements",
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	FrontEnd: true,
	Doc: `A conformant compiler refuses this code: an operator, conversion, cast, swizzle, initializer, call or declaration
does not fit the types involved. OpenCL C is stricter than C about vectors. One vector type never converts to another,
even by a cast: use ` + "`convert_T` for the values or `as_T` for the bits" + `. A scalar that meets a vector may not outrank
its lanes, so ` + "`float4 * 0.5` and `uchar4 + 1`" + ` are both refused.

A name that nothing declares is taken as supplied by the host, and nothing is said about what depends on it. The one
exception is a plain misspelling of a variable in scope, such as ` + "`indx` beside `index`. With `--strict`" + `, every
undeclared name is an error.`,
	Bad: `__kernel void scale(__global const int4 *counts, __global float4 *shares)
{
    size_t i = get_global_id(0);
    shares[i] = (float4)counts[i] / 255.0f;
}
`,
	Good: `__kernel void scale(__global const int4 *counts, __global float4 *shares)
{
    size_t i = get_global_id(0);
    shares[i] = convert_float4(counts[i]) / 255.0f;
}
`,
	Run: reportChecked(check.TypeError),
}
