// Package embedded runs the private PostgreSQL server that is used when DATABASE_URL is not set.
//
// All processes with the same home directory share one server: the first starts it and the last stops it. It listens only on a
// Unix socket inside its data directory. A data directory is never deleted.
package embedded

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Options configure the server's location and download.
type Options struct {
	// Home is the directory that contains the data. The default is [DefaultHome].
	Home string
	// Mirror is the base URL from which PostgreSQL is downloaded if it is not installed. The default is
	// $MMDCRITIC_POSTGRES_MIRROR, or else the publisher's URL. Pinned checksums are verified in both cases.
	Mirror string
	// Notify receives a one-line message about each slow step. It may be called from any goroutine until the server is closed.
	// By default messages are discarded.
	Notify func(notice string)
	// Disposable disables fsync, so a power failure can corrupt the data. It is intended for tests.
	Disposable bool
}

// DefaultHome returns $MMDCRITIC_HOME, or else a subdirectory of the user's data directory. For root it returns a system
// directory, because PostgreSQL then runs as another user.
func DefaultHome() (string, error) {
	if home := os.Getenv("MMDCRITIC_HOME"); home != "" {
		return home, nil
	}
	if isRoot() {
		return "/var/lib/mmdcritic", nil
	}
	if dataHome := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dataHome) {
		return filepath.Join(dataHome, "mmdcritic"), nil
	}
	userHome, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no default directory for the database (%w): set MMDCRITIC_HOME", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(userHome, "Library", "Application Support", "mmdcritic"), nil
	}
	return filepath.Join(userHome, ".local", "share", "mmdcritic"), nil
}

func isRoot() bool { return os.Geteuid() == 0 }
