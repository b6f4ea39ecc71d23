package engine

import (
	"runtime"

	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// ReserveNetworkThreads lets this process serve requests while runs use every core. The Go runtime polls the network only every 10
// ms when all its threads are busy, so this adds idle ones, which the operating system schedules ahead of the computing threads.
func ReserveNetworkThreads() { runtime.GOMAXPROCS(3*parallel.ThreadCount + 2) }
