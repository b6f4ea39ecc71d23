package main

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"

	"golang.org/x/sys/cpu"
)

//go:embed peers/*.py python/*.py
var peerScripts embed.FS

// A benchmarkRunner holds the executables, directories and server that all cases share.
type benchmarkRunner struct {
	executable, python                           string
	dataDirectory, inputDirectory, tempDirectory string
	maxRounds                                    int
	timeLimit                                    time.Duration

	currentSetupScript string           // the script that populated the current database
	server             *dashboardServer // nil until a case needs it
}

func (b *benchmarkRunner) setUp() (err error) {
	if b.tempDirectory, err = os.MkdirTemp("", "mmdcritic-bench"); err != nil {
		return err
	}
	if b.executable == "" {
		b.executable = filepath.Join(b.tempDirectory, "mmdcritic")
		if output, err := exec.Command("go", "build", "-o", b.executable, "./cmd/mmdcritic").CombinedOutput(); err != nil {
			return fmt.Errorf("building mmdcritic: %w\n%s", err, output)
		}
	}
	b.inputDirectory = cmp.Or(b.inputDirectory, filepath.Join(b.tempDirectory, "inputs"))
	for _, program := range []*string{&b.executable, &b.python} { // scripts run in another directory
		if *program, err = exec.LookPath(*program); err != nil {
			return err
		}
		if *program, err = filepath.Abs(*program); err != nil {
			return err
		}
	}
	return errors.Join(
		os.MkdirAll(b.inputDirectory, 0o755), os.CopyFS(b.tempDirectory, peerScripts),
		os.Chmod(b.tempDirectory, 0o711), // PostgreSQL runs as another user if this one is root
		os.Setenv("MMDCRITIC", b.executable), os.Setenv("PYTHON", b.python), os.Setenv("SCRATCH", b.tempDirectory),
		os.Setenv("MMDCRITIC_HOME", filepath.Join(b.tempDirectory, "home")), os.Unsetenv("DATABASE_URL"), os.Unsetenv("MMDCRITIC_TOKEN"),
		configureOpenBLAS(),
	)
}

// configureOpenBLAS selects OpenBLAS's AVX-512 kernels where available. OpenBLAS misdetects some AVX-512 processors as older ones, which would slow
// the baselines unfairly.
func configureOpenBLAS() error {
	err := errors.Join(os.Unsetenv("OPENBLAS_CORETYPE"), os.Unsetenv("OPENBLAS_L2_SIZE"))
	if cpu.X86.HasAVX512VL && err == nil {
		return os.Setenv("OPENBLAS_CORETYPE", "SkylakeX")
	}
	return err
}

func (b *benchmarkRunner) tearDown() error {
	return errors.Join(b.stopServer(), os.RemoveAll(b.tempDirectory))
}

// shellPrelude defines the shell functions that scripts may call. Scripts run in the input directory, and write under $SCRATCH.
const shellPrelude = `set -e
mmdcritic() { "$MMDCRITIC" "$@"; }
peer() { script=$1; shift; "$PYTHON" "$SCRATCH/peers/$script.py" "$@"; }
python_script() { script=$1; shift; PYTHONPATH="$SCRATCH/peers" "$PYTHON" "$SCRATCH/python/$script.py" "$@"; }
`

// A missingDependencyError names a Python module or data file that a case needs. The case is skipped.
type missingDependencyError string

func (e missingDependencyError) Error() string { return string(e) }

var importErrorPattern = regexp.MustCompile(`(?m)^(?:ModuleNotFound|Import)Error: (.*)`)

// runShell runs script, whose inputs must exist. It returns the standard output and the peak memory in bytes.
func (b *benchmarkRunner) runShell(script string) (output []byte, memory int64, err error) {
	var stderr bytes.Buffer
	command := exec.Command("sh", "-c", shellPrelude+script)
	command.Dir, command.Stderr = b.inputDirectory, &stderr
	if output, err = command.Output(); err == nil {
		return output, readPeakMemory(command.ProcessState), nil
	}
	if match := importErrorPattern.FindSubmatch(stderr.Bytes()); match != nil {
		return nil, 0, missingDependencyError(match[1])
	}
	return nil, 0, fmt.Errorf("%s: %w\n%s", script, err, &stderr)
}

// runUntimed generates the inputs of script, and runs it without timing it.
func (b *benchmarkRunner) runUntimed(script string) error {
	if err := b.ensureInputs(script); err != nil || script == "" {
		return err
	}
	_, _, err := b.runShell(script)
	return err
}

// resetDatabaseScript leaves an empty embedded database that is initialised but stopped.
const resetDatabaseScript = `rm -rf "$MMDCRITIC_HOME"; mmdcritic datasets; `

// populateDatabase resets the database and runs script, unless the same script populated the current database.
func (b *benchmarkRunner) populateDatabase(script string) error {
	if script == b.currentSetupScript {
		return nil
	}
	b.currentSetupScript = ""
	if err := b.stopServer(); err != nil || script == "" {
		return err
	}
	if err := b.runUntimed(resetDatabaseScript + script); err != nil {
		return err
	}
	b.currentSetupScript = script
	return nil
}
