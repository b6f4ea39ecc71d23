package ingest

import "github.com/mmdcritic/mmdcritic/internal/config"

// DefaultBudget returns the process's memory budget, config.MemoryBudget.
func DefaultBudget() (Budget, error) {
	budget, err := config.MemoryBudget()
	return Budget(budget), err
}
