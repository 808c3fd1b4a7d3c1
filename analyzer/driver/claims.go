package driver

import (
	"cmp"
	"sync"

	"github.com/cllint/cllint/analyzer/target"
)

// An order ranks the passes of a run as if they were made one by one, all base passes first.
type order struct {
	explores   bool
	task, pass int
}

func (o order) compare(other order) int {
	if o.explores != other.explores {
		if o.explores {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(o.task, other.task), cmp.Compare(o.pass, other.pass))
}

// claims keep passes from repeating one another's work. A pass leaves work only to one that ranks before it, so the
// first pass that meets a piece of work always does it, however the passes are scheduled.
type claims struct {
	mu    sync.Mutex
	first map[claim]order
}

// A claim names a piece of work under the user's settings.
type claim struct {
	base *build
	std  target.Version
	kind claimKind
	// context marks a pass that reports on linted headers only, and so cannot stand in for others.
	context bool
	hash    uint64
}

type claimKind uint8

const (
	onPart claimKind = iota
	onFile
	onDecl
	onCallTree
)

// take reports whether the pass of that rank must do the work.
func (c *claims) take(work claim, rank order) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if holder, taken := c.first[work]; taken && holder.compare(rank) <= 0 {
		return false
	}
	if c.first == nil {
		c.first = map[claim]order{}
	}
	c.first[work] = rank
	return true
}
