//go:build !linux

package main

import "os"

// readPeakMemory returns 0, because peak memory is measured only on Linux.
func readPeakMemory(*os.ProcessState) int64 { return 0 }
