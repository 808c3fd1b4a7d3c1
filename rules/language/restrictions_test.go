package language

import (
	"path/filepath"
	"testing"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/analyzertest"
)

func TestRestrictions(t *testing.T) {
	for _, rule := range []*analyzer.Analyzer{KernelSignature, LocalScope, AccessQualifier, Recursion, ZeroLengthArray, Restriction} {
		t.Run(rule.Name, func(t *testing.T) { analyzertest.Run(t, filepath.Join("testdata", rule.Name), rule) })
	}
}
