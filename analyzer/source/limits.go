package source

import "fmt"

// Input beyond these limits is refused, so that no file can exhaust time or memory.
const (
	MaxFileSize     = 64 << 20   // bytes in one file
	MaxTokens       = 16_000_000 // tokens, and separately macro steps, in one unit
	MaxIncludeDepth = 200
	MaxNesting      = 1_000   // brackets, statements, prefix operators or macro calls inside one another
	MaxChain        = 100_000 // operators in one expression, or branches in one else-if chain
)

// A LimitError says which limit an input passed. The front end panics with it to unwind, and the driver recovers.
type LimitError struct {
	What  string // such as "nesting depth"
	Limit int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s is over the limit of %d", e.What, e.Limit)
}
