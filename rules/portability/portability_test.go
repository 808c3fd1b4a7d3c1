package portability

import (
	"path/filepath"
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
)

func TestRules(t *testing.T) {
	for _, rule := range Rules {
		if rule != BuildOptions {
			t.Run(rule.Name, func(t *testing.T) { analyzertest.Run(t, filepath.Join("testdata", rule.Name), rule) })
		}
	}
}
