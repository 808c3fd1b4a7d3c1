// Package bytelevel holds the rules about how a file is saved.
package bytelevel

import "github.com/cllint/cllint/analyzer"

// Rules lists the package's rules.
var Rules = []*analyzer.Analyzer{}
