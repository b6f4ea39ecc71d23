//go:build !linux

package gpu

import (
	"os"
	"syscall"
)

// The helper runs only on Linux. Elsewhere it is never found, so none of this is reached.

func parentDeathAttributes() *syscall.SysProcAttr { return nil }

func newSharedFile() (*os.File, error) { return nil, ErrNoHelper }

type memoryMapping struct {
	file   *os.File
	memory []byte
}

func (*memoryMapping) resize(int) error { return ErrNoHelper }
