//go:build unix

package embedded

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// Paths relative to the cluster directory.
const (
	dataDirName    = "data"
	stagingDirName = "data.new"
	passwordFile   = "mmdcritic.password" // inside the data directory, so that both are created and moved together
	logFile        = "server.log"
)

//go:embed bootstrap.sql
var bootstrapSQL string

// A cluster is a PostgreSQL data directory with its lock files and server log.
type cluster struct {
	Options
	dir          string
	account      systemAccount
	binaryFinder binaryFinder
	password     string // of the owner role; set once the data directory exists

	fastShutdownTimeout time.Duration
}

func openCluster(o Options) (*cluster, error) {
	dir, err := filepath.Abs(filepath.Join(o.Home, "postgres"))
	if err != nil {
		return nil, err
	}
	c := &cluster{Options: o, dir: dir, fastShutdownTimeout: fastShutdownTimeout}
	if c.account, err = resolveAccount(c.path(dataDirName)); err != nil {
		return nil, err
	}
	if err := makeTraversableDir(dir); err != nil {
		return nil, fmt.Errorf("cannot create the database directory (%w): set MMDCRITIC_HOME to a writable directory", err)
	}
	c.binaryFinder = newBinaryFinder(c.account, o)
	return c, nil
}

func (c *cluster) path(names ...string) string {
	return filepath.Join(c.dir, filepath.Join(names...))
}

// ensureDataDir creates the data directory if it does not exist, and returns the bin directory of a matching PostgreSQL
// version.
func (c *cluster) ensureDataDir(ctx context.Context, livenessLock *os.File) (binDir string, err error) {
	if _, err := os.Lstat(c.path(dataDirName)); errors.Is(err, fs.ErrNotExist) {
		if binDir, err = c.binaryFinder.findBinDir(ctx, anyVersion); err != nil {
			return "", err
		}
		return binDir, c.createDataDir(ctx, binDir, livenessLock)
	}
	version, _ := os.ReadFile(c.path(dataDirName, "PG_VERSION"))
	major, err := strconv.Atoi(string(bytes.TrimSpace(version)))
	if err != nil || c.readPassword() != nil {
		return "", fmt.Errorf("%s is not a readable mmdcritic data directory: move it away, or set MMDCRITIC_HOME to another directory", c.path(dataDirName))
	}
	if binDir, err = c.binaryFinder.findBinDir(ctx, major); err != nil {
		return "", fmt.Errorf(`%w. To change to the newest one installed, then run "mmdcritic backup FILE", move %s away, and run "mmdcritic restore FILE"`, err, c.path(dataDirName))
	}
	return binDir, nil
}

func (c *cluster) readPassword() error {
	if c.password != "" {
		return nil
	}
	password, err := os.ReadFile(c.path(dataDirName, passwordFile))
	if err == nil {
		c.password = string(password)
	}
	return err
}

// createDataDir initializes the data directory under a staging name and then renames it, so that creation is atomic.
func (c *cluster) createDataDir(ctx context.Context, binDir string, livenessLock *os.File) error {
	c.Notify("Creating a database in " + c.dir + ".")
	stagingDir := c.path(stagingDirName)
	if err := os.RemoveAll(stagingDir); err != nil { // a staging directory never contains user data
		return err
	}
	if err := c.account.makePrivateDir(stagingDir); err != nil {
		return err
	}
	dir, err := os.Open(c.dir)
	if err != nil {
		return err
	}
	defer dir.Close()
	runProgram := func(program, input string, args ...string) error {
		cmd := c.account.newDataDirCommand(dir, stagingDirName, filepath.Join(binDir, program), args...)
		cmd.ExtraFiles = append(cmd.ExtraFiles, livenessLock) // if this process is killed, the next one waits for the child to exit
		cmd.Stdin = strings.NewReader(input)
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("cannot create a database in %s (%s): set MMDCRITIC_HOME to another directory, or set DATABASE_URL", c.dir, cmp.Or(extractErrorMessage(output), err.Error()))
		}
		return ctx.Err()
	}

	// The C collation sorts by bytes, so an OS upgrade cannot invalidate an index. Case conversion follows Unicode.
	ctype := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		ctype = "en_US.UTF-8"
	}
	if err := runProgram("initdb", "", "--username=postgres", "--auth=reject", "--encoding=UTF8", "--locale=C", "--lc-ctype="+ctype, "--no-sync"); err != nil {
		return err
	}
	password := rand.Text()
	if err := runProgram("postgres", strings.ReplaceAll(bootstrapSQL, "{password}", password), "--single", "-F", "-j", "-c", "exit_on_error=on", "template1"); err != nil {
		return err
	}
	// Passwords are required even on the private socket, so that the console's reader role cannot log in as the owner.
	for name, text := range map[string]string{"pg_hba.conf": "local all all scram-sha-256\n", passwordFile: password} {
		if err := c.account.writePrivateFile(filepath.Join(stagingDir, name), text); err != nil {
			return err
		}
	}
	if !c.Disposable {
		if err := runProgram("initdb", "", "--sync-only"); err != nil {
			return err
		}
	}
	if err := os.Rename(stagingDir, c.path(dataDirName)); err != nil {
		return err
	}
	return dir.Sync()
}

var errorLinePattern = regexp.MustCompile(`(?:FATAL|PANIC|error): +(.+)`)

// extractErrorMessage returns the cause of a failure from a PostgreSQL program's output, or "" if there is none.
func extractErrorMessage(output []byte) string {
	for _, match := range errorLinePattern.FindAllSubmatch(output, -1) {
		if reason := string(match[1]); !strings.HasPrefix(reason, "the database system is") { // logged for connections made during startup
			return reason
		}
	}
	return ""
}
