// Package portability holds the rules for code that some vendor refuses or miscompiles.
package portability

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{}
