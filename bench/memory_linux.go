package main

import (
	"os"
	"syscall"
)

func readPeakMemory(p *os.ProcessState) int64 { return p.SysUsage().(*syscall.Rusage).Maxrss << 10 }
