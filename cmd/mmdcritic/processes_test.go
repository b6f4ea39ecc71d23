//go:build unix

package main

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

func fetchBody(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: status %d, error %v", url, response.StatusCode, err)
	}
	return string(body)
}

func TestDemo_IsIdempotentWithoutSetup(t *testing.T) {
	u := newCLIWithEmbeddedServer(t)
	for range 2 {
		demo := u.startProcess("demo", "--no-open", "--listen", "127.0.0.1:0")
		assertContains(t, fetchBody(t, demo.readLastField()), "fashion-mnist-2k", "Prototypes", "Criticisms", "<img")
		assertEqual(t, u.queryCSV("SELECT count(*) FROM runs WHERE status = 'done'"), "6")
		if status := demo.stop(syscall.SIGINT); status != 0 {
			t.Errorf("Ctrl-C ended the demo with status %d", status)
		}
	}
}

func TestConnect_AcceptsExternalClients(t *testing.T) {
	u := newCLIWithEmbeddedServer(t)
	u.mustRun("run", writePointsCSV(t, 50))
	for _, args := range [][]string{{"connect"}, {"connect", "--port", "0"}} {
		conn, err := pgx.Connect(t.Context(), u.startProcess(args...).readLastField())
		if err != nil {
			t.Fatal(err)
		}
		var count int
		if err := conn.QueryRow(t.Context(), "SELECT count(*) FROM prototypes").Scan(&count); err != nil || count != 20 {
			t.Errorf("%v: counted %d prototypes, error %v", args, count, err)
		}
		conn.Close(t.Context())
	}
}

// startLongRun returns a running process that is suspended with SIGSTOP, so that it cannot finish before the test acts.
func startLongRun(u cliFixture, file string) backgroundProcess {
	u.mustRun("import", file)
	u.env = append(slices.Clip(u.env), "GOMAXPROCS=1") // so that it is long on any machine
	p := u.startProcess("run", "points", "--kernel", "rbf,matern52", "--gamma", "1x,2x,4x", "-m", "100")
	u.waitForQuery("SELECT DISTINCT status FROM runs", "running")
	if err := p.Process.Signal(syscall.SIGSTOP); err != nil {
		u.t.Fatal(err)
	}
	return p
}

const longRunRows = 60_000

func TestRun_InterruptCancels(t *testing.T) {
	u := newCLIWithDatabase(t)
	p := startLongRun(u, writePointsCSV(t, longRunRows))
	if err := p.Process.Signal(syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	if status := p.stop(syscall.SIGCONT); status != 130 {
		t.Errorf("exit status %d, expected 130", status)
	}
	assertEqual(t, u.queryCSV("SELECT status FROM runs WHERE id = 6"), "cancelled")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM prototypes p JOIN runs r ON r.id = p.run_id WHERE status <> 'done'"), "0")
}

func TestServe_SIGHUPStopsUnlessUnderNohup(t *testing.T) {
	u := newCLIWithDatabase(t)
	plain := u.buildCommand("serve", "--listen=127.0.0.1:0")
	underNohup := exec.Command("nohup", plain.Args...)
	underNohup.Env = plain.Env
	server := u.startCommand(underNohup)
	serverURL := server.readLastField()
	if err := server.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	u.mustRun("import", writePointsCSV(t, 50))
	assertContains(t, fetchBody(t, serverURL+"/datasets"), "points")

	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the test is itself under nohup")
	}
	server = u.startCommand(plain)
	server.readLastField()
	if status := server.stop(syscall.SIGHUP); status != 0 {
		t.Errorf("exit status %d, expected 0", status)
	}
}

func TestSQL_BrokenPipeExitsQuietly(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	var stderr strings.Builder
	command := newCLIWithDatabase(t).buildCommand("sql", "--csv", "SELECT generate_series(1, 100000)")
	command.Stdout, command.Stderr = writer, &stderr
	if err := command.Run(); command.ProcessState.ExitCode() != 141 || stderr.Len() > 0 {
		t.Errorf("got %v and %q, expected a quiet exit with status 141", err, &stderr)
	}
}
