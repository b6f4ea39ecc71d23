package gpu

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// ClaimDevice returns the index of a device that has the fewest helpers on this machine, and counts this process among them until
// it exits. The ids identify the devices across processes.
//
// A helper locks one of a numbered sequence of files for its device. If files cannot be locked, it takes the first device.
func ClaimDevice(ids []string) int {
	for slot := 0; len(ids) > 1; slot++ {
		for index, id := range ids {
			err := lockUntilExit(filepath.Join(os.TempDir(), fmt.Sprintf("%s-%s-%d.lock", executableName, id, slot)))
			if err == nil {
				return index
			} else if !errors.Is(err, unix.EWOULDBLOCK) {
				return 0
			}
		}
	}
	return 0
}

func lockUntilExit(path string) error {
	const flags = unix.O_RDONLY | unix.O_NOFOLLOW | unix.O_NONBLOCK | unix.O_CLOEXEC
	descriptor, err := unix.Open(path, flags, 0) // O_CREAT may be refused for another user's file
	if errors.Is(err, unix.ENOENT) {
		descriptor, err = unix.Open(path, flags|unix.O_CREAT, 0o644)
	}
	if err != nil {
		return err
	}
	if err = unix.Flock(descriptor, unix.LOCK_EX|unix.LOCK_NB); err != nil {
		_ = unix.Close(descriptor) // it was only opened
	}
	return err
}
