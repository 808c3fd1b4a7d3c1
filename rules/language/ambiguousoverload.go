package language

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/check"
)

// AmbiguousOverload reports calls that fit several overloads equally on some kind of device.
var AmbiguousOverload = &analyzer.Analyzer{
	Name:     "ambiguous-overload",
	Summary:  "a call that fits two overloads equally well on some devices",
	Group:    analyzer.Language,
	Severity: analyzer.Error,
	Doc: `Most built-in functions take arguments of one type. Given two types, a compiler has no best overload to choose, and
refuses the call. Which overloads exist, and which types the arguments have, depends on the device:

- ` + "`pow(x, 0.75)` with a `float`, and `sqrt(n)` with an `int`" + `, build on a device without doubles and fail on one with them.
- ` + "`min(get_global_id(0), n)` with a `ulong` builds only where `size_t` has 64 bits, and with a `uint`" + ` only where it has 32.

Give the arguments one type, with a suffix or a cast. A call that only 32-bit devices refuse is a warning.`,
	Bad: `__kernel void gamma_encode(__global float *level)
{
    size_t i = get_global_id(0);
    level[i] = pow(level[i], 0.45);
}
`,
	Good: `__kernel void gamma_encode(__global float *level)
{
    size_t i = get_global_id(0);
    level[i] = pow(level[i], 0.45f);
}
`,
	Reports: []string{"https://github.com/openmm/openmm/issues/1379", "https://github.com/intel/beignet/issues/1"},
	Run:     reportChecked(check.AmbiguousOverload),
}
