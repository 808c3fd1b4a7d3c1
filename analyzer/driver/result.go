package driver

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/analyzer/source"
)

// A Result is all that one run found. It does not depend on scheduling.
type Result struct {
	// Findings are sorted by path, offset and rule. Suppressed ones are gone.
	Findings []Finding
	// Files describes each linted file that was analysed, sorted by path.
	Files []FileSummary
	// Failures lists the files on which cllint could not do its job. The other files still have their results.
	Failures []Failure
}

// A Finding is a diagnostic at its final place.
type Finding struct {
	Rule     *analyzer.Analyzer
	Severity analyzer.Severity
	Message  string
	Span     source.Span
	Related  []Note
	Fixes    []analyzer.SuggestedFix
	// Folded holds the other places in the file that stem from the same choice. Related has them too.
	Folded []source.Span

	// Condition is set if it shows only with macros that the settings do not give, to those macros: "-DA=1 -UB".
	Condition string
	// Variants names the variants that have it, unless all do.
	Variants []string

	// Unit is the path of the first kernel file in which it was found, and Settings are that pass's, chosen macros included.
	Unit     string
	Settings *analyzer.Settings
	// Function names the enclosing function, or the kernel that the rule gave; it may be empty.
	Function string
}

// A Note is another place that is involved in a finding.
type Note struct {
	Span    source.Span
	Message string
}

// A FileSummary says how well a file was understood.
type FileSummary struct {
	Path string
	// Included says that it was checked only as part of other files.
	Included bool
	// AssumedNames lists, sorted, the undeclared names that were taken as supplied by the host.
	AssumedNames []string
	// BranchNames lists, sorted, the host's macros that the file's conditionals test and nothing defines.
	BranchNames     []string
	MissingIncludes []string
	// Statements counts the statements and declarations that were parsed or skipped.
	Statements        int
	SkippedStatements int
	// UnseenLines counts lines of code that no pass saw, apart from those under #if 0 or for another language.
	UnseenLines int
}

// A Failure is an unreadable file, a passed limit or an internal error.
type Failure struct {
	Path string
	Err  error
}
