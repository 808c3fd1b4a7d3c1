// Package rules lists cllint's rules. Each is one file in a package below this one.
package rules

import (
	"slices"

	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/rules/bytelevel"
	"github.com/cllint/cllint/rules/concurrency"
	"github.com/cllint/cllint/rules/core"
	"github.com/cllint/cllint/rules/language"
	"github.com/cllint/cllint/rules/memory"
	"github.com/cllint/cllint/rules/portability"
)

// All returns every rule, the opt-in ones too.
func All() []*analyzer.Analyzer {
	return slices.Concat(core.Rules, bytelevel.Rules, language.Rules, portability.Rules, concurrency.Rules, memory.Rules)
}
