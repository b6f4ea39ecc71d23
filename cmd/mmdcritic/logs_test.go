//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

const testToken = "a-token-of-secrets"

// startWithJSONLog starts a process with debug logging in JSON. The returned function stops it and returns the log.
func (f cliFixture) startWithJSONLog(args ...string) (p backgroundProcess, stop func() string) {
	path := filepath.Join(f.t.TempDir(), "log")
	file, err := os.Create(path)
	requireNoError(f.t, err)
	defer file.Close()
	command := f.buildCommand(append(args, "--log-format=json", "--log-level=debug", "--listen=127.0.0.1:0", "--token="+testToken)...)
	command.Stderr = file
	p = f.startCommand(command)
	return p, func() string {
		p.stop(syscall.SIGTERM)
		content, err := os.ReadFile(path)
		requireNoError(f.t, err)
		for line := range strings.Lines(string(content)) {
			if !json.Valid([]byte(line)) {
				f.t.Errorf("%q is not JSON", line)
			}
		}
		return string(content)
	}
}

func waitUntil(t *testing.T, description string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting until", description)
		}
	}
}

func sendWithToken(t *testing.T, method, url, body, bearer string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	requireNoError(t, err)
	request.Header.Set("Authorization", "Bearer "+bearer)
	response, err := http.DefaultClient.Do(request)
	requireNoError(t, err)
	defer response.Body.Close()
	responseBody, err := io.ReadAll(response.Body)
	requireNoError(t, err)
	return fmt.Sprint(response.Status, "\n", string(responseBody))
}

func TestServe_LogsAndMetricsOmitSecrets(t *testing.T) {
	t.Parallel()
	database := pgtest.NewDatabase(t)
	u := newCLI(t, "DATABASE_URL="+database)
	u.mustRun("import", writePointsCSV(t, 90), "--name=secret data")
	server, stopServer := u.startWithJSONLog("serve", "--workers=0")
	serverURL := server.readLastField()
	sendWithToken(t, "POST", serverURL+"/api/runs", `{"dataset": "secret data", "gamma": "1,2"}`, testToken)
	assertContains(t, sendWithToken(t, "GET", serverURL+"/metrics", "", testToken), `mmdcritic_tasks{kind="run",status="queued"} 2`, "mmdcritic_workers 0")

	worker, stopWorker := u.startWithJSONLog("worker")
	worker.readLastField()
	workerMetrics := worker.readLastField()
	u.waitForQuery("SELECT count(*) FROM runs WHERE status = 'done'", "2")
	executeSQL(t, database, "ALTER TABLE store.runs ADD CHECK (name::integer > 0) NOT VALID") // its error quotes the name
	assertContains(t, sendWithToken(t, "POST", serverURL+"/runs/1/annotate?name=secret%22secret", "", testToken), "500")
	sendWithToken(t, "GET", serverURL+"/sql?q=SELECT+'secret'", "", testToken)
	sendWithToken(t, "GET", serverURL+"/runs/secret", "", testToken)
	sendWithToken(t, "SECRET", serverURL+"/secret", "", testToken)

	for _, url := range []string{serverURL + "/metrics", workerMetrics} {
		assertContains(t, sendWithToken(t, "GET", url, "", "a-wrong-secret"), "401")
		assertContains(t, sendWithToken(t, "GET", strings.Replace(url, "metrics", "healthz", 1), "", ""), "200 OK\nok")
	}
	const jobs = `mmdcritic_job_duration_seconds_count{kind="run",outcome="ended"} 1`
	waitUntil(t, "the worker counts its job", func() bool { return strings.Contains(sendWithToken(t, "GET", workerMetrics, "", testToken), jobs) })
	metrics := sendWithToken(t, "GET", serverURL+"/metrics", "", testToken)
	assertContains(t, metrics, `mmdcritic_tasks{kind="run",status="done"} 2`, "mmdcritic_workers 1", "mmdcritic_database_up 1", "go_goroutines",
		`mmdcritic_http_request_duration_seconds_count{method="GET",route="/metrics",status="401"} 1`, `method="other",route="none",status="404"`)

	serverLog, workerLog := stopServer(), stopWorker()
	assertContains(t, serverLog, `"msg":"request","method":"POST","route":"/runs/:id/annotate","id":1,"status":500`, "SQLSTATE 22P02")
	assertContains(t, workerLog, `"msg":"job ended","job":1,"kind":"run","ids":[1,2],"seconds":`, `"from":"river"`)
	owner, _ := url.Parse(database)
	password, _ := owner.User.Password()
	for line := range strings.Lines(metrics + serverLog + workerLog) {
		if strings.Contains(strings.ToLower(line), "secret") || strings.Contains(line, password) {
			t.Error("a secret is in", line)
		}
	}
}

func TestWorker_LogsStartupErrorAsJSON(t *testing.T) {
	u := newParallelCLI(t, "DATABASE_URL=postgresql://me:secret@/db?port=none", "MMDCRITIC_LOG_FORMAT=json")
	_, stderr, _ := u.tryRun("worker")
	assertContains(t, stderr, `"level":"ERROR"`, "the database URL is not valid")
	if strings.Contains(stderr, "secret") {
		t.Error("the password is in", stderr)
	}
}
