package language

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
)

// IncompatiblePointer reports pointers to different types that meet without a cast.
var IncompatiblePointer = &analyzer.Analyzer{
	Name:     "incompatible-pointer",
	Summary:  "a pointer used as a pointer to another type, without a cast",
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Doc: `C does not convert a pointer to one type into a pointer to another. Older compilers only warn, so the code may build
for its author, but clang 22 and the drivers built on it refuse it, as does any driver given ` + "`-Werror`" + `. Correct the
type, or write the cast if the bytes are meant to be read as the other type.

Comparing such pointers, or choosing between them with ` + "`?:`" + `, is a warning, since clang accepts it. Pointers whose
targets differ only in sign or in ` + "`const` and `volatile`" + ` are not reported.`,
	Bad: `__kernel void first_byte(__global const uint *words, __global uchar *out)
{
    __global const uchar *bytes = words + get_global_id(0);
    out[get_global_id(0)] = bytes[0];
}
`,
	Good: `__kernel void first_byte(__global const uint *words, __global uchar *out)
{
    __global const uchar *bytes = (__global const uchar *)(words + get_global_id(0));
    out[get_global_id(0)] = bytes[0];
}
`,
	Reports: []string{"https://github.com/1inch/profanity2/pull/55"},
	Run:     reportChecked(check.IncompatiblePointer),
}
