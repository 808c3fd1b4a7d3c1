package unit

import (
	"fmt"
	"runtime/debug"

	"github.com/cllint/cllint/analyzer/source"
)

// An InternalError is a panic: a bug in cllint or in a rule, and no fault of the input.
type InternalError struct {
	Value any
	Stack []byte
}

func (e *InternalError) Error() string {
	return fmt.Sprintf("internal error: %v; this is a bug in cllint, so please report it with the file", e.Value)
}

// Recovered turns what recover returned into a *source.LimitError, an *InternalError or nil.
func Recovered(value any) error {
	switch value := value.(type) {
	case nil:
		return nil
	case *source.LimitError:
		return value
	case *InternalError:
		return value
	}
	return &InternalError{value, debug.Stack()}
}
