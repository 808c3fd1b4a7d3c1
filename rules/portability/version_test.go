package portability_test

import (
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/rules"
)

// TestOneFindingFor20 runs all rules, since several of them would otherwise have something to say of this kernel.
func TestOneFindingFor20(t *testing.T) {
	analyzertest.Check(t, `
__global int total;
static int first(int *p) { return p[0]; }
__kernel void k(__global int *p, read_write image2d_t image) // want: missing-extension "2.0"
{
    int *q = p;
    q[get_global_linear_id()] = work_group_reduce_add(first(p) + total);
}
`, rules.All()...)
}

func TestIntrinsicWithoutOverloads(t *testing.T) {
	if result := analyzertest.Lint(t, "__constant int bits = __builtin_popcount(3);\n", rules.All()...); len(result.Findings) != 0 {
		t.Errorf("got %s", result.Findings[0].Message)
	}
}

// TestOwnNamesDoNotMean20 checks that a program's own use of a name from 2.0 does not silence the other rules.
func TestOwnNamesDoNotMean20(t *testing.T) {
	analyzertest.Check(t, `
struct queue_t { int head; };
__kernel void k(__global struct queue_t *queues, __global int *p)
{
    int *q = p; // want: address-space
}
`, rules.All()...)
}
