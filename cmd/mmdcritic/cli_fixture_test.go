//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// The tests run real processes: the test binary runs main when this variable is set.
const runAsProgramVariable = "MMDCRITIC_TEST_AS_PROGRAM"

var requireNoError = repotest.Must

func TestMain(m *testing.M) {
	if os.Getenv(runAsProgramVariable) != "" {
		main()
	}
	pgtest.Main(m)
}

// A cliFixture runs commands as subprocesses with one environment, and so one database.
type cliFixture struct {
	t   *testing.T
	env []string
}

func newParallelCLI(t *testing.T, env ...string) cliFixture {
	t.Parallel()
	return newCLI(t, env...)
}

func newCLI(t *testing.T, env ...string) cliFixture {
	// A race-enabled program otherwise sleeps for a second as it exits.
	return cliFixture{t, append([]string{runAsProgramVariable + "=1", "GORACE=atexit_sleep_ms=0", "DATABASE_URL=", "MMDCRITIC_TOKEN=", "MMDCRITIC_READER_URL="}, env...)}
}

func newCLIWithDatabase(t *testing.T) cliFixture {
	return newParallelCLI(t, "DATABASE_URL="+pgtest.NewDatabase(t))
}

func newCLIWithEmbeddedServer(t *testing.T) cliFixture {
	return newParallelCLI(t, "MMDCRITIC_HOME="+pgtest.NewHomeDir(t))
}

// newCLIWithoutDatabase returns a fixture in which any command that opens the database fails.
func newCLIWithoutDatabase(t *testing.T) cliFixture {
	return newParallelCLI(t, "DATABASE_URL=not a URL")
}

func (f cliFixture) withEnv(env ...string) cliFixture { return cliFixture{f.t, append(env, f.env...)} }

func (f cliFixture) buildCommand(args ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], args...)
	command.Env = append(os.Environ(), f.env...)
	return command
}

func (f cliFixture) tryRun(args ...string) (stdout, stderr string, status int) {
	f.t.Helper()
	var stdoutBuffer, stderrBuffer bytes.Buffer
	command := f.buildCommand(args...)
	command.Stdout, command.Stderr = &stdoutBuffer, &stderrBuffer
	if err := command.Run(); command.ProcessState == nil {
		f.t.Fatal(err)
	}
	return stdoutBuffer.String(), stderrBuffer.String(), command.ProcessState.ExitCode()
}

func (f cliFixture) mustRun(args ...string) string {
	f.t.Helper()
	stdout, stderr, status := f.tryRun(args...)
	if status != 0 {
		f.t.Fatalf("%v: exit %d: %s", args, status, stderr)
	}
	return stdout
}

func (f cliFixture) decodeRuns(args ...string) (runs []apitypes.Run) {
	f.t.Helper()
	for line := range strings.Lines(f.mustRun(append(args, "--json")...)) {
		var r apitypes.Run
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			f.t.Fatalf("%v printed %q: %v", args, line, err)
		}
		runs = append(runs, r)
	}
	return runs
}

// queryCSV returns the CSV of a query's rows, without its header.
func (f cliFixture) queryCSV(sql string) string {
	f.t.Helper()
	_, rows, _ := strings.Cut(f.mustRun("sql", "--csv", sql), "\n")
	return strings.TrimSpace(rows)
}

func (f cliFixture) waitForQuery(sql, expected string) {
	f.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); f.queryCSV(sql) != expected; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("timed out waiting for %s to return %q; it returns %q", sql, expected, f.queryCSV(sql))
		}
	}
}

// A backgroundProcess is a command that is running in the background.
type backgroundProcess struct {
	*exec.Cmd
	stdout *bufio.Reader
}

func (f cliFixture) startProcess(args ...string) backgroundProcess {
	f.t.Helper()
	return f.startCommand(f.buildCommand(args...))
}

func (f cliFixture) startCommand(command *exec.Cmd) backgroundProcess {
	f.t.Helper()
	stdout, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		f.t.Fatal(err)
	}
	p := backgroundProcess{command, bufio.NewReader(stdout)}
	f.t.Cleanup(func() { p.stop(syscall.SIGTERM) })
	return p
}

// readLastField waits for the next line of output, and returns its last space-separated field.
func (p backgroundProcess) readLastField() string {
	line, _ := p.stdout.ReadString('\n')
	return strings.TrimSpace(line[strings.LastIndex(line, " ")+1:])
}

func (p backgroundProcess) stop(signal syscall.Signal) (status int) {
	_ = p.Process.Signal(signal) // the process may already have exited
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}

func writeTempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// writePointsCSV writes a CSV file with two numeric columns and a class column, and returns its path.
func writePointsCSV(t *testing.T, rows int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var csv strings.Builder
	csv.WriteString("x,y,kind\n")
	for row := range rows {
		fmt.Fprintf(&csv, "%.4f,%.4f,%c\n", random.NormFloat64()+float64(row%3), random.NormFloat64(), 'a'+row%3)
	}
	return writeTempFile(t, "points.csv", csv.String())
}

func requireTestData(t *testing.T, name string) string {
	directory := os.Getenv("MMDCRITIC_TESTDATA")
	if directory == "" {
		t.Skip("MMDCRITIC_TESTDATA is not set")
	}
	return filepath.Join(directory, name)
}

func formatSelectedRows(r apitypes.Run) string {
	var prototypes, criticisms []int
	for _, p := range r.Prototypes {
		prototypes = append(prototypes, p.Row)
	}
	for _, c := range r.Criticisms {
		criticisms = append(criticisms, c.Row)
	}
	return fmt.Sprint(prototypes, criticisms)
}

func assertContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func assertEqual(t *testing.T, actual, expected string) {
	t.Helper()
	if actual != expected {
		t.Errorf("got %s, expected %s", actual, expected)
	}
}
