package model

import (
	"fmt"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A Cost is the estimated duration and memory of a task.
type Cost struct {
	Time   time.Duration `json:"nanoseconds"`
	Memory int64         `json:"bytes"`
}

// CheckBudget returns a MemoryBudgetError if c.Memory exceeds budget, in bytes.
func (c Cost) CheckBudget(budget int64) error {
	if c.Memory > budget {
		return MemoryBudgetError{c.Memory, budget}
	}
	return nil
}

// A MemoryBudgetError reports that a task needs more memory than the budget. Both are in bytes.
type MemoryBudgetError struct{ Needed, Budget int64 }

func (e MemoryBudgetError) Error() string {
	return fmt.Sprintf("this needs about %s of memory, past the budget of %s: use fewer rows, columns, prototypes, criticisms or runs at once, or set MMDCRITIC_MEMORY if there is more",
		format.Size(e.Needed), format.Size(e.Budget))
}

// A RequestedKernel is a kernel whose gamma may be relative, and so unresolved until the features are known.
type RequestedKernel struct {
	Family kernel.Family
	Gamma  Gamma
}
