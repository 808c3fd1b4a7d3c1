package customrule

import (
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
)

func TestNativeMath(t *testing.T) {
	analyzertest.Check(t, `
__kernel void wave(__global float *x)
{
    x[0] = native_sin(x[1]); // want: native-math "'native_sin'"
    x[2] = sin(x[3]);
}
`, NativeMath)
}
