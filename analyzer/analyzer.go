// Package analyzer defines the interface between a rule and the driver that runs it.
package analyzer

import (
	"github.com/cllint/cllint/analyzer/preprocess"
	"github.com/cllint/cllint/analyzer/unit"
)

// An Analyzer is a rule, or an analysis whose result rules share. It is a plain value with no state of its own.
type Analyzer struct {
	// Name is the rule's name, which users select and suppress it by.
	Name string
	// Summary says in one line what the rule finds.
	Summary string
	// Doc is Markdown: what is wrong, who it breaks on, and what to write instead.
	Doc string
	// Bad and Good are a failing and a mended example. The tests of package rules run both.
	Bad, Good string
	// Reports holds the addresses of public reports of the fault.
	Reports []string
	// Setting is the line of cllint.toml that settles the findings of a project that means them, such as
	// requires = ["cl_khr_fp64"]. It is empty if only ignoring the rule does.
	Setting string
	// Threshold is the unit, such as "bytes", of the limit that Settings.Threshold gives, if the rule asks for one.
	Threshold string
	Group     Group
	// Severity is that of a diagnostic that gives none.
	Severity Severity
	// OptIn rules run only when selected.
	OptIn bool
	// FrontEnd marks a rule whose findings may only mean that no host builds this combination of macros,
	// so they are dropped from passes that explore untaken branches.
	FrontEnd bool

	Scope Scope
	// Requires lists the analyzers whose results Run may ask for. Each is run when first asked for.
	Requires []*Analyzer
	// Parts lists more work of the same rule, in other scopes. Of each, only Scope, Requires and Run count.
	Parts []*Analyzer
	// Run analyses what the pass holds. Its result, which may be nil, must not be changed afterwards.
	Run func(*Pass) any
}

// A Scope says what one run of an analyzer covers. The narrower it is, the more work units can share.
type Scope uint8

// The scopes of an analyzer.
const (
	// PerDecl runs on each file-scope declaration or function, and sees no other function's body.
	// The result is kept with the declaration, so a shared header's is computed once.
	PerDecl Scope = iota
	// PerFile runs once on each file's bytes and tokens, whichever branches are taken.
	PerFile
	// PerUnit runs on each unit. A unit may have thousands of declarations that it shares with others, so combine the
	// results of a PerDecl analyzer over the functions that matter, and walk no more than that.
	PerUnit
)

// A Group is a heading of the rule reference.
type Group string

// The groups of rules.
const (
	Core     Group = "core"
	Bytes    Group = "bytes"
	Language Group = "language"
	Vendor   Group = "vendor"
	Flow     Group = "flow"
	// Device holds the findings that only 'cllint verify' makes.
	Device Group = "device"
)

// A Pass is one run of one analyzer. It is valid until Run returns.
type Pass struct {
	Analyzer *Analyzer
	Settings *Settings

	File *preprocess.File // for PerFile
	Decl *unit.Decl       // for PerDecl
	Unit *unit.Unit       // for PerUnit
	// Functions lists, for PerUnit, the definitions to start from: the unit's kernels and the linted file's other
	// functions. A pass that explores untaken branches leaves out those that the branches do not affect.
	Functions []*unit.Decl
	// Map resolves positions, for PerDecl and PerUnit. For PerDecl it ends with the header that holds the declaration.
	Map *preprocess.Map

	// Report records a diagnostic. The driver decides where and how it is shown.
	Report func(Diagnostic)
	// ResultOf returns the result of a required analyzer of the same scope.
	ResultOf func(required *Analyzer) any
	// ResultFor returns, for PerUnit, the result of a required PerDecl analyzer on one declaration.
	ResultFor func(required *Analyzer, decl *unit.Decl) any
}
