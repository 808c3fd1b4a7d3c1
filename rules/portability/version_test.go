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
__kernel void k(__global int *p, read_write image2d_t image)
{
    int *q = p;
    q[get_global_linear_id()] = work_group_reduce_add(first(p) + total); // want: missing-extension "2.0"
}
`, rules.All()...)
}
