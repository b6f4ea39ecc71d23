//go:build unix

package embedded

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	socketFile         = ".s.PGSQL.5432"
	maxSocketPathBytes = 103 // the macOS limit; Linux allows 107
)

func (c *cluster) url() string {
	host := strings.ReplaceAll(url.QueryEscape(c.socketDir()), "+", "%20") // libpq does not decode + as a space
	// The last three parameters override PG* variables that are intended for a different server.
	return fmt.Sprintf("postgresql://mmdcritic:%s@/mmdcritic?host=%s&port=5432&sslmode=disable&channel_binding=disable", c.password, host)
}

// socketDir returns the path by which clients reach the socket's directory. It is the data directory, or a symlink to it if
// that path is too long or contains a comma, which libpq treats as a host separator.
func (c *cluster) socketDir() string {
	if dataDir := c.path(dataDirName); len(filepath.Join(dataDir, socketFile)) <= maxSocketPathBytes && !strings.Contains(dataDir, ",") {
		return dataDir
	}
	return c.symlinkPath()
}

// symlinkPath is in /tmp because $TMPDIR may also be too long. Hashing the password makes the name unpredictable to other
// users.
func (c *cluster) symlinkPath() string {
	sum := sha256.Sum256([]byte(c.dir + c.password))
	return fmt.Sprintf("/tmp/mmdcritic-%x", sum[:12])
}

// ensureSymlink creates the symlink to the data directory if socketDir requires it.
func (c *cluster) ensureSymlink() error {
	symlink := c.symlinkPath()
	if c.socketDir() != symlink {
		return nil
	}
	if err := os.Symlink(c.path(dataDirName), symlink); !errors.Is(err, fs.ErrExist) {
		return err
	}
	info, err := os.Lstat(symlink)
	if err != nil {
		return err
	}
	if uid := fileOwner(info).uid; uid != 0 && uid != c.account.uid {
		return fmt.Errorf("%s is owned by another user: have it removed, or set MMDCRITIC_HOME to a shorter path", symlink)
	}
	return nil
}

// isListening reports whether the postmaster's socket accepts connections. The server may still be starting up.
func (c *cluster) isListening() bool {
	conn, err := net.Dial("unix", filepath.Join(c.socketDir(), socketFile))
	if err != nil {
		return false
	}
	conn.Close()
	return true
}
