package reduce

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/cllint/cllint/analyzer/driver"
	"github.com/cllint/cllint/internal/verify"
)

// A Stage says where a failure shows.
type Stage uint8

// The stages.
const (
	InBuild   Stage = iota // the compiler refuses the kernel, crashes or hangs
	InLaunch               // the kernel crashes, hangs or kills the queue
	InResults              // its output changes with optimisation
	InCommand              // the user's command recognises it
)

// A Failure is what one program does wrong.
type Failure struct {
	Stage Stage
	// Outcome says how the build or launch ended, such as "crashed (SIGSEGV)".
	Outcome string
	// Message is the driver's first error or last words, if it has any. Line is where it points, or 0.
	Message string
	Line    int
	// Kernel is the kernel that was launched, and Launch describes its size and arguments.
	Kernel, Launch string
	// Detail is evidence that may change from one candidate to the next, such as the results that differ.
	Detail string
	Log    string

	// identity is equal in failures that are the same. It holds the user's own names, and is never shown.
	identity string
	// userKernel is the user's name for Kernel.
	userKernel string
	hung       bool
}

var (
	// noise matches what changes in a message when unrelated code goes: addresses, counters, positions and suggestions.
	noise = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`0x[0-9a-fA-F]+|[%#:]\d+|\b(?:t|line )\d+\b|; did you mean .*| \(aka '[^']*'\)`)
	})
	digits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
	paths  = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^|[\s"'=(<\[]|-I)(?:[A-Za-z]:|~|\.\.?)?(?:[/\\][^\s/\\:"'()<>\[\]]+)+`)
	})
)

// identify sets what makes f the failure that it is, in the program that has it.
func (f *Failure) identify(p *Program) *Failure {
	message := mapWords(withoutPaths(f.Message), p.OriginalName)
	if message = noise().ReplaceAllString(message, ""); f.Line == 0 {
		message = digits().ReplaceAllString(message, "") // a back end counts bytes and registers
	}
	f.userKernel = p.OriginalName(f.Kernel)
	f.identity = fmt.Sprint(f.Stage, f.Outcome, "\n", message, "\n", f.userKernel)
	return f
}

func withoutPaths(text string) string {
	return paths().ReplaceAllStringFunc(text, func(match string) string {
		before := paths().FindStringSubmatch(match)[1]
		if strings.HasSuffix(match, ".cl") {
			return before + "kernel.cl"
		}
		return before + "PATH"
	})
}

func (f *Failure) same(other *Failure) bool { return other != nil && f.identity == other.identity }

// runs reports whether the failure needs the kernel to run, so that candidates must stay free of undefined behaviour.
func (f *Failure) runs() bool { return f.Stage == InLaunch || f.Stage == InResults }

// String says in one clause what goes wrong.
func (f *Failure) String() string {
	var text string
	switch f.Stage {
	case InBuild:
		text = "the build " + f.Outcome
	case InLaunch:
		text = fmt.Sprintf("the launch of '%s' %s", f.Kernel, f.Outcome)
	case InResults:
		return fmt.Sprintf("the output of '%s' changes with %s: %s", f.Kernel, verify.NoOptimisation, f.Detail)
	case InCommand:
		return "the test command recognises the failure"
	}
	if f.Message != "" {
		text += ": " + withoutPaths(f.Message)
	}
	return text
}

// An Oracle says whether programs fail.
type Oracle interface {
	// Find returns the failure of the user's file, in which the rules found findings, or nil if it has none.
	Find(ctx context.Context, p *Program, findings []driver.Finding) (*Failure, error)
	// Try returns the failure of a candidate at the stage of like, or nil. It is called from several goroutines.
	Try(ctx context.Context, p *Program, like *Failure) (*Failure, error)
	// Workarounds tries the options that may avoid a program's failure.
	Workarounds(ctx context.Context, p *Program, like *Failure) ([]verify.Workaround, error)
}
