//go:build unix

package embedded

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// TestMain runs the tests or, if clientHomeVariable is set, acts as a client process that uses the server until stdin closes.
func TestMain(m *testing.M) {
	home := os.Getenv(clientHomeVariable)
	if home == "" {
		m.Run()
		return
	}
	s, err := Start(context.Background(), Options{Home: home, Disposable: true})
	if err == nil {
		fmt.Println(s.URL())
		_, _ = io.Copy(io.Discard, os.Stdin)
		err = s.Close()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

const (
	clientHomeVariable = "EMBEDDED_TEST_CLIENT_HOME"
	startTimeSQL       = "SELECT pg_postmaster_start_time()"
)

type clientProcess struct {
	*exec.Cmd
	input io.Closer
	url   string
}

// startClient runs the test binary, or a copy of it, as a client in its own process group, like a shell job.
func startClient(t *testing.T, program, home string, credential *syscall.Credential) clientProcess {
	t.Helper()
	cmd := exec.Command(program)
	cmd.Dir = "/"
	cmd.Env = append(os.Environ(), clientHomeVariable+"="+home, "LANG=nonsense", "PGPORT=1", "PGSSLMODE=require", "PGCHANNELBINDING=require", "PGDATA=/nowhere")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: credential}
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	requireNoError(t, err)
	output, err := cmd.StdoutPipe()
	requireNoError(t, err)
	requireNoError(t, cmd.Start())
	t.Cleanup(func() {
		input.Close()
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	requireNoError(t, err)
	return clientProcess{cmd, input, strings.TrimSpace(line)}
}

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertErrorContains(t *testing.T, err error, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if err == nil || !strings.Contains(err.Error(), substring) || strings.Contains(err.Error(), "\n") {
			t.Fatalf("got %v, expected one line containing %q", err, substring)
		}
	}
}

func startServer(t testing.TB, home string) *Server {
	t.Helper()
	s, err := Start(t.Context(), Options{Home: home, Disposable: true})
	requireNoError(t, err)
	t.Cleanup(func() { requireNoError(t, s.Close()) })
	return s
}

func tryQueryValue(t *testing.T, url, sql string) (value string, err error) {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return "", err
	}
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	for _, result := range results {
		for _, row := range result.Rows {
			value = string(row[0])
		}
	}
	return value, err
}

func queryValue(t *testing.T, url, sql string) string {
	t.Helper()
	value, err := tryQueryValue(t, url, sql)
	requireNoError(t, err)
	return value
}

// waitUntil polls condition, and fails the test if it is still false after one minute.
func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("timed out waiting until %s", description)
		}
	}
}

func assertStopped(t *testing.T, home string) {
	t.Helper()
	if _, err := os.Stat(filepath.Join(home, "postgres", dataDirName, "postmaster.pid")); !os.IsNotExist(err) {
		t.Fatalf("the server was not shut down: %v", err)
	}
}

func TestStart_ConcurrentClientsShareServerUntilLastClose(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	servers, errs := make([]*Server, 4), make([]error, 4)
	var wg sync.WaitGroup
	for i := range servers {
		wg.Go(func() { servers[i], errs[i] = Start(t.Context(), Options{Home: home, Disposable: true}) })
	}
	wg.Wait()
	for _, err := range errs {
		requireNoError(t, err)
	}
	first := queryValue(t, servers[0].URL(), startTimeSQL)
	for _, s := range servers {
		if actual := queryValue(t, s.URL(), startTimeSQL); actual != first {
			t.Errorf("a server started at %s, and another at %s", first, actual)
		}
		requireNoError(t, s.Close())
	}
	assertStopped(t, home)
}

func TestStart_ServerIsPrivateDurableAndUnicode(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first := startServer(t, home)
	requireNoError(t, first.Close())
	s, err := Start(t.Context(), Options{Home: home})
	requireNoError(t, err)
	defer s.Close()
	for sql, expected := range map[string]string{
		"SHOW listen_addresses": "",
		"SHOW fsync":            "on",
		"SHOW server_encoding":  "UTF8",
		"SELECT lower('ÉΩ')":    "éω",
		"SHOW is_superuser":     "off",
	} {
		if actual := queryValue(t, s.URL(), sql); actual != expected {
			t.Errorf("%s returned %q, expected %q", sql, actual, expected)
		}
	}
	info, err := os.Stat(s.cluster.path(dataDirName))
	requireNoError(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the data directory has mode %v, expected 0700", info.Mode())
	}
	if s.cluster.account != first.cluster.account {
		t.Errorf("the server ran as %v, and then as %v", first.cluster.account, s.cluster.account)
	}
	u, err := url.Parse(s.URL())
	requireNoError(t, err)
	for _, login := range []*url.Userinfo{url.UserPassword("mmdcritic", "guess"), url.UserPassword("postgres", s.cluster.password)} {
		u.User = login
		if _, err := tryQueryValue(t, u.String(), "SELECT 1"); err == nil || !strings.Contains(err.Error(), "password authentication failed") {
			t.Errorf("logging in as %s returned %v", login.Username(), err)
		}
	}
}

func TestStart_LongOrSpecialCharacterHomePaths(t *testing.T) {
	t.Parallel()
	parent, err := os.MkdirTemp("/tmp", "") //nolint:usetesting // the first home must fit the socket path limit
	requireNoError(t, err)
	defer os.RemoveAll(parent)
	home := filepath.Join(parent, `a b+c%20&"d" 'é' $x\`)
	s := startServer(t, home)
	queryValue(t, s.URL(), "CREATE TABLE t AS SELECT 'original'")
	requireNoError(t, s.Close())
	for _, name := range []string{"a,b", strings.Repeat("long ", 40)} {
		moved := filepath.Join(parent, name)
		requireNoError(t, os.Rename(home, moved))
		home = moved
		s := startServer(t, home)
		if actual := queryValue(t, s.URL(), "TABLE t"); actual != "original" {
			t.Errorf("in %s the table contains %q", name, actual)
		}
		requireNoError(t, s.Close())
		if _, err := os.Lstat(s.cluster.symlinkPath()); !os.IsNotExist(err) {
			t.Errorf("the symlink to %s was not removed: %v", name, err)
		}
	}
	if info, err := os.Stat(parent); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the mode of the home's parent directory changed: %v, %v", info, err)
	}
}

func TestServer_SurvivesSIGINTToLauncher(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	launcher := startClient(t, os.Args[0], home, nil)
	s := startServer(t, home)
	conn, err := pgx.Connect(t.Context(), s.URL())
	requireNoError(t, err)
	defer conn.Close(t.Context())
	requireNoError(t, syscall.Kill(-launcher.Process.Pid, syscall.SIGINT))
	launcher.input.Close()
	_ = launcher.Wait()
	_, err = conn.Exec(t.Context(), "SELECT pg_sleep(0.1)")
	requireNoError(t, err)
}

func TestStart_ReusesServerOfKilledClient(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	killed := startClient(t, os.Args[0], home, nil)
	first := queryValue(t, killed.url, startTimeSQL)
	requireNoError(t, killed.Process.Kill())
	_ = killed.Wait()
	s := startServer(t, home)
	if queryValue(t, s.URL(), startTimeSQL) != first {
		t.Error("the server was restarted")
	}
	requireNoError(t, s.Close())
	assertStopped(t, home)
}

func TestServer_RestartsKilledPostmaster(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := startServer(t, home)
	queryValue(t, s.URL(), "CREATE TABLE t AS SELECT 'original'")

	// A busy backend outlives the postmaster; this one runs until after the first restart attempt.
	busy, err := pgx.Connect(t.Context(), s.URL())
	requireNoError(t, err)
	defer busy.Close(t.Context())
	busy.PgConn().Exec(t.Context(), "SET client_connection_check_interval = 0; SET statement_timeout = 1500; DO 'BEGIN LOOP END LOOP; END'")

	// The stale lock files contain the PID of a running process of the same user, as can happen after a reboot.
	unrelatedProcess := s.cluster.account.newCommand("sleep", "600")
	requireNoError(t, unrelatedProcess.Start())
	defer func() {
		_ = unrelatedProcess.Process.Kill()
		_ = unrelatedProcess.Wait()
	}()
	pid, err := s.cluster.readPID()
	requireNoError(t, err)
	for _, name := range []string{"postmaster.pid", socketFile + ".lock"} {
		text, err := os.ReadFile(s.cluster.path(dataDirName, name))
		requireNoError(t, err)
		reused := strings.Replace(string(text), strconv.Itoa(pid), strconv.Itoa(unrelatedProcess.Process.Pid), 1)
		requireNoError(t, os.WriteFile(s.cluster.path(dataDirName, name), []byte(reused), 0o600))
	}
	requireNoError(t, syscall.Kill(pid, syscall.SIGKILL))

	// Start is not called again: a process that holds a Server restarts it automatically.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		actual, err := tryQueryValue(t, s.URL(), "TABLE t")
		if actual == "original" {
			break
		}
		if time.Now().After(deadline) {
			t.Fatalf("the server was not restarted: %q, %v", actual, err)
		}
	}
	requireNoError(t, s.Close())
	assertStopped(t, home)
}

func TestStop_AbortsHungShutdownWithoutDataLoss(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir())
	s.cluster.fastShutdownTimeout = 0
	queryValue(t, s.URL(), "CREATE TABLE t AS SELECT 'original'")
	suspendBackgroundProcess := func() {
		backgroundPID, err := strconv.Atoi(queryValue(t, s.URL(), "SELECT min(pid) FROM pg_stat_activity WHERE datname IS NULL"))
		requireNoError(t, err)
		requireNoError(t, syscall.Kill(backgroundPID, syscall.SIGSTOP))
	}

	// Simulate a client that was killed after it requested the shutdown.
	suspendBackgroundProcess()
	pid, err := s.cluster.readPID()
	requireNoError(t, err)
	requireNoError(t, syscall.Kill(pid, syscall.SIGINT))
	waitUntil(t, "the server is stopping", s.cluster.isStopping)
	requireNoError(t, s.withLifecycleLock(t.Context(), func() error { return s.cluster.start(t.Context()) }))
	if actual := queryValue(t, s.URL(), "TABLE t"); actual != "original" {
		t.Errorf("the table contains %q", actual)
	}

	suspendBackgroundProcess()
	requireNoError(t, s.Close())
	assertStopped(t, s.cluster.Home)
}

func TestStart_NonRootUser(t *testing.T) {
	t.Parallel()
	if !isRoot() {
		t.Skip("the other tests already run as a non-root user")
	}
	const nobody = 65534
	dir, err := os.MkdirTemp("/tmp", "") //nolint:usetesting // another user must be able to reach it
	requireNoError(t, err)
	defer os.RemoveAll(dir)
	requireNoError(t, os.Chown(dir, nobody, nobody))
	testBinary, err := os.ReadFile(os.Args[0])
	requireNoError(t, err)
	program, home := filepath.Join(dir, "client"), filepath.Join(dir, "home")
	syscall.ForkLock.RLock() // a fork that inherits the writable descriptor would cause ETXTBSY
	err = os.WriteFile(program, testBinary, 0o755)
	syscall.ForkLock.RUnlock()
	requireNoError(t, err)

	c := startClient(t, program, home, &syscall.Credential{Uid: nobody, Gid: nobody})
	if actual := queryValue(t, c.url, "SELECT lower('É')"); actual != "é" {
		t.Errorf("got %q", actual)
	}
	c.input.Close()
	requireNoError(t, c.Wait())
	assertStopped(t, home)
}

func TestStart_FailureReportsCauseAndPreservesData(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := startServer(t, home)
	queryValue(t, s.URL(), "CREATE TABLE t AS SELECT 'original'")
	requireNoError(t, s.Close())
	for _, corruption := range []struct{ file, text, expected string }{
		{"PG_VERSION", "9999\n", "needs PostgreSQL 9999"},
		{"PG_VERSION", "9999\n", "mmdcritic backup FILE"},
		{"PG_VERSION", "", "not a readable mmdcritic data directory"},
		{"postgresql.conf", "shared_buffers = lots", "contains errors"},
		{passwordFile, "wrong", "password authentication failed"},
	} {
		path := s.cluster.path(dataDirName, corruption.file)
		original, err := os.ReadFile(path)
		requireNoError(t, err)
		requireNoError(t, os.WriteFile(path, []byte(corruption.text), 0o600))
		_, err = Start(t.Context(), Options{Home: home, Disposable: true})
		assertErrorContains(t, err, corruption.expected)
		assertStopped(t, home)
		requireNoError(t, os.WriteFile(path, original, 0o600))
	}
	if actual := queryValue(t, startServer(t, home).URL(), "TABLE t"); actual != "original" {
		t.Errorf("the table contains %q", actual)
	}
}

func TestStart_DoesNotModifyForeignDataDirectory(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := startServer(t, home)
	requireNoError(t, s.Close())
	requireNoError(t, os.Rename(s.cluster.path(dataDirName, passwordFile), s.cluster.path(dataDirName, "postmaster.pid")))
	_, err := Start(t.Context(), Options{Home: home})
	assertErrorContains(t, err, "not a readable mmdcritic data directory")
	_, err = os.Stat(s.cluster.path(dataDirName, "postmaster.pid"))
	requireNoError(t, err)
}

func TestStart_RecoversFromClientKilledDuringCreation(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	killed := exec.Command(os.Args[0])
	killed.Env = append(os.Environ(), clientHomeVariable+"="+home)
	requireNoError(t, killed.Start())
	t.Cleanup(func() { _ = killed.Process.Kill() })
	versionFile := filepath.Join(home, "postgres", stagingDirName, "PG_VERSION")
	waitUntil(t, "initdb has written "+versionFile, func() bool {
		_, err := os.Stat(versionFile)
		return err == nil
	})
	requireNoError(t, killed.Process.Kill())
	_ = killed.Wait()
	if _, err := os.Stat(versionFile); err != nil {
		t.Fatalf("the client finished creating the data directory before it was killed: %v", err)
	}
	queryValue(t, startServer(t, home).URL(), "CREATE TABLE t (x int)")
}

func TestStart_HomeIsRegularFile(t *testing.T) {
	t.Parallel()
	_, err := Start(t.Context(), Options{Home: os.Args[0]})
	assertErrorContains(t, err, "not a directory", "MMDCRITIC_HOME")
}

func BenchmarkWarmStartAndStop(b *testing.B) {
	home := b.TempDir()
	requireNoError(b, startServer(b, home).Close())
	for b.Loop() {
		s, err := Start(b.Context(), Options{Home: home})
		requireNoError(b, err)
		requireNoError(b, s.Close())
	}
}
