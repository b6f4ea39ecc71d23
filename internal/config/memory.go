package config

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// MemoryBudget returns the memory, in bytes, that the process may use: $MMDCRITIC_MEMORY, or else the minimum of the system's memory,
// the cgroup's limit and $GOMEMLIMIT.
func MemoryBudget() (int64, error) { return cachedMemoryBudget() }

// The budget is read once, because ApplyMemoryLimit lowers the runtime limit that it depends on.
var cachedMemoryBudget = sync.OnceValues(readMemoryBudget)

func readMemoryBudget() (int64, error) {
	if text := os.Getenv("MMDCRITIC_MEMORY"); text != "" {
		size, err := parseSize(text)
		if err != nil || size == 0 {
			return 0, fmt.Errorf("MMDCRITIC_MEMORY is %q: give a size such as 8GiB", text)
		}
		return size, nil
	}
	budget := uint64(debug.SetMemoryLimit(-1))
	for _, readLimit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if size, err := readLimit(); err == nil {
			budget = min(budget, size)
		}
	}
	return int64(budget), nil
}

// ApplyMemoryLimit lowers the runtime's soft memory limit to 90% of budget.
func ApplyMemoryLimit(budget int64) {
	const minLimit = 128 << 20 // with less, the garbage collector would run almost continuously
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(budget/10*9, minLimit)))
}
