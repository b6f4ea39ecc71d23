//go:build unix

package embedded

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// A systemAccount is the OS user that PostgreSQL runs as. It is the current user, unless that is root, which PostgreSQL
// rejects.
type systemAccount struct{ uid, gid int }

func resolveAccount(dataDir string) (systemAccount, error) {
	if !isRoot() {
		return systemAccount{os.Geteuid(), os.Getegid()}, nil
	}
	if info, err := os.Stat(dataDir); err == nil {
		if owner := fileOwner(info); owner.uid != 0 {
			return owner, nil
		}
		return systemAccount{}, fmt.Errorf("%s is owned by root, and PostgreSQL cannot run as root: change its owner with chown -R", dataDir)
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.Atoi(u.Uid)
			gid, gidErr := strconv.Atoi(u.Gid)
			return systemAccount{uid, gid}, cmp.Or(uidErr, gidErr)
		}
	}
	return systemAccount{}, errors.New("PostgreSQL cannot run as root: add a user named postgres, or set DATABASE_URL")
}

func fileOwner(info fs.FileInfo) systemAccount {
	stat := info.Sys().(*syscall.Stat_t)
	return systemAccount{int(stat.Uid), int(stat.Gid)}
}

// traversableMode lets the systemAccount traverse a directory owned by root, but not list it.
const traversableMode = 0o711

// makeTraversableDir creates a directory that the current user owns and the systemAccount can traverse. It does not change the
// mode of existing directories.
func makeTraversableDir(dir string) error {
	if _, err := os.Stat(dir); err == nil || !isRoot() {
		return os.MkdirAll(dir, 0o700)
	}
	if err := os.MkdirAll(dir, traversableMode); err != nil {
		return err
	}
	return os.Chmod(dir, traversableMode) // overrides the umask
}

// makePrivateDir creates a directory that only the account can access.
func (a systemAccount) makePrivateDir(dir string) error {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	return os.Lchown(dir, a.uid, a.gid)
}

// writePrivateFile writes a file that only the account can access. O_NOFOLLOW stops root from following a symlink that the
// account created.
func (a systemAccount) writePrivateFile(path, text string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NOFOLLOW, 0o600)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Chown(a.uid, a.gid), f.Close())
}

// newCommand returns a command that runs as the account in a new session, so that it does not receive the terminal's SIGINT.
func (a systemAccount) newCommand(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = "/"
	// Variables such as PGPORT are intended for a different server.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PG") })
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if isRoot() {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	return cmd
}

// newDataDirCommand is newCommand with PGDATA set to the directory name inside dir.
//
// The account often cannot traverse root's directories. On Linux the command inherits dir as an open file descriptor, which
// gives access to that directory only and changes no permissions.
func (a systemAccount) newDataDirCommand(dir *os.File, name, program string, args ...string) *exec.Cmd {
	cmd := a.newCommand(program, args...)
	parent := dir.Name()
	if isRoot() && runtime.GOOS == "linux" {
		cmd.ExtraFiles = []*os.File{dir}
		parent = "/proc/self/fd/3"
	}
	cmd.Env = append(cmd.Env, "PGDATA="+filepath.Join(parent, name))
	return cmd
}
