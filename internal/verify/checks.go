package verify

import (
	"github.com/cllint/cllint/analyzer"
	"github.com/cllint/cllint/internal/device"
	"github.com/cllint/cllint/internal/report"
)

// A ruleCheck says what counts as evidence of one rule's findings. For a rule that has none, such as a user's own, that
// is a driver's error within the finding's span.
type ruleCheck struct {
	// topics holds words, in lower case and apart by '|', of which a driver's complaint about this fault has one.
	topics string
	// linked says that the complaint may come from a linker, which names the function and gives no place.
	linked bool
	// special finds evidence that is particular to the rule, or returns nil.
	special func(*job, *report.Finding, *bench) *evidence
	// timed asks for the kernel's time over work-group sizes.
	timed bool

	// atRunTime marks a fault that shows when the kernel runs.
	atRunTime bool
	// fault is the simulator's name for it, if it has one, and styles are the launches that may bring it out.
	fault  device.Fault
	styles []Style
	// control returns edits that remove this one fault and nothing else, or nil. What stops with them was its doing.
	control func(*job, *report.Finding) []analyzer.Edit
	// byControl says that the simulator reports the fault's effects elsewhere, so only the control can tie them to it.
	byControl bool
	// byOutput says that the fault is shown if the control changes what the kernel writes or prints.
	byOutput bool
}

const (
	spaceTopics   = "address space|address-space|addrspace|address qualifier"
	missingTopics = "implicit declaration|undeclared|undefined|unresolved|cannot find symbol|unknown type|extension|requires|no matching|support|asm"
	strayTopics   = "token|character|unicode|utf|ascii|expected|undeclared|unknown type"
)

// checkOf returns the check for a finding's rule.
func (v *verifier) checkOf(f *report.Finding) ruleCheck { return v.checks[f.Rule.Name] }

func ruleChecks() map[string]ruleCheck {
	race := ruleCheck{atRunTime: true, fault: device.Race, styles: []Style{Ragged, Wide}, control: fixOf}
	divergence := ruleCheck{atRunTime: true, fault: device.Divergence, styles: []Style{Ragged, Wide, Varied}}
	misaligned := ruleCheck{atRunTime: true, fault: device.Misaligned, styles: []Style{Ragged}, control: alignCast}
	return map[string]ruleCheck{
		"syntax":                 {topics: "expected|extraneous|unterminated|missing|syntax|invalid"},
		"preprocessor":           {topics: "macro|directive|#|include|not found|preprocess|pasting|unterminated|expected"},
		"vector-subscript":       {topics: "subscript|pointer-to-object|vector element", special: (*job).laneEvidence, control: firstLane},
		"address-space":          {topics: spaceTopics + "|no matching|cannot be used to initialize|cannot be assigned|is incompatible with parameter"},
		"constant-write":         {topics: "read-only|not assignable|cannot assign|modifiable|no matching|" + spaceTopics},
		"constant-initializer":   {topics: "initializ|compile-time constant|constant expression|constant value|" + spaceTopics},
		"program-scope-variable": {topics: "program scope|program-scope|static local|" + spaceTopics},
		"private-array-size":     {topics: "too large|stack", special: (*job).privateEvidence, timed: true},
		"nul-byte":               {topics: "null character|" + strayTopics, special: (*job).nulEvidence},

		"byte-order-mark":  {topics: strayTopics},
		"encoding":         {special: (*job).encodingEvidence},
		"non-ascii":        {topics: strayTopics},
		"no-final-newline": {topics: "newline|unterminated|end of file"},

		"incompatible-pointer": {topics: "incompatible|distinct pointer|cannot be used to initialize|cannot be assigned"},
		"ambiguous-overload":   {topics: "ambiguous|more than one instance"},
		"kernel-signature":     {topics: "kernel|parameter"},
		"local-scope":          {topics: "local"},
		"access-qualifier":     {topics: "access qualifier|read_only|write_only|read_write|no matching"},
		"recursion":            {topics: "recurs", linked: true, atRunTime: true},
		"zero-length-array":    {topics: "zero|size of an array"},

		"double-literal":        {topics: "double|fp64|ambiguous"},
		"fp64-unguarded":        {topics: "double|fp64"},
		"fp16-unguarded":        {topics: "half|fp16"},
		"long-long":             {topics: "long long|128"},
		"vendor-builtin":        {topics: missingTopics, linked: true},
		"missing-extension":     {topics: missingTopics, linked: true},
		"inline-without-static": {topics: "undefined|unresolved|cannot find symbol", linked: true, special: (*job).inlineEvidence},
		"builtin-redefinition":  {topics: "redefinition|redeclaration|conflicting|overload|ambiguous|multiply defined|static declaration|expected", linked: true, atRunTime: true, control: renameFunction, byOutput: true},
		"reserved-identifier":   {topics: "expected|keyword|reserved|redefinition|cannot combine|identifier"},
		"variadic-macro":        {topics: "variadic"},
		"kernel-calls-kernel":   {topics: "kernel", atRunTime: true, special: (*job).kernelCallEvidence},
		"printf-format":         {topics: "format|conversion specifier|length modifier", atRunTime: true, control: fixOf, byOutput: true},
		"null-macro":            {topics: "null"},
		"local-memory-size":     {special: (*job).localEvidence},
		"constant-memory-size":  {special: (*job).constantEvidence},
		"work-group-size":       {special: (*job).workGroupEvidence, timed: true},
		"build-options":         {special: (*job).optionEvidence},

		"barrier-divergence":  divergence,
		"barrier-after-guard": divergence,
		"missing-barrier":     race,
		"data-race":           race,
		"barrier-fence-flag":  {atRunTime: true, fault: device.Race, styles: []Style{Wide}, control: fenceBoth, byControl: true},
		"out-of-bounds":       {topics: "past the end|before the beginning|out of range", atRunTime: true, fault: device.InvalidAccess, styles: []Style{Wide, Modest}},
		"uninitialized":       {topics: "uninitialized", atRunTime: true, fault: device.Uninitialized, styles: []Style{Modest, Ragged, Varied}, control: zeroVariable, byControl: true},
		"select-guarded-load": {atRunTime: true, fault: device.InvalidAccess, styles: []Style{Tight}, control: fixOf},
		"misaligned-cast":     misaligned,
		"unproven-alignment":  misaligned,
		"strict-aliasing":     {atRunTime: true},
	}
}
