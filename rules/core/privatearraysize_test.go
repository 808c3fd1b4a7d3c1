package core_test

import (
	"testing"

	"github.com/cllint/cllint/analyzer/analyzertest"
	"github.com/cllint/cllint/rules/core"
)

func TestPrivateArraySize(t *testing.T) {
	analyzertest.Run(t, "testdata/private-array-size", core.PrivateArraySize)
}
