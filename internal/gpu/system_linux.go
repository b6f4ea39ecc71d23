package gpu

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// parentDeathAttributes make Linux kill the process when the thread that started it exits. The helper cannot set that itself,
// because a hung driver blocks it before its main function runs.
func parentDeathAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}

// newSharedFile returns an anonymous in-memory file.
func newSharedFile() (*os.File, error) {
	descriptor, err := unix.MemfdCreate(executableName, unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	return os.NewFile(uintptr(descriptor), "shared memory"), nil
}

// A memoryMapping is the helper's mapping of a shared file.
type memoryMapping struct {
	file   *os.File
	memory []byte
}

// resize gives the file a new size, and maps all of it.
func (m *memoryMapping) resize(size int) (err error) {
	_ = unix.Munmap(m.memory) // fails on the first call, when nothing is mapped
	m.memory = nil
	if err := m.file.Truncate(int64(size)); err != nil || size == 0 {
		return err
	}
	m.memory, err = unix.Mmap(int(m.file.Fd()), 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	return os.NewSyscallError("mmap", err)
}
