package web_test

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web"
)

const testToken = "correct-horse-battery"

func TestMiddleware_RejectsOtherHostsAndOrigins(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for host, status := range map[string]int{
		"localhost:8080": http.StatusOK, "127.0.0.1": http.StatusOK, "[::1]:80": http.StatusOK,
		"example.com": http.StatusForbidden, "localhost.example.com": http.StatusForbidden, "127.0.0.1.example.com:80": http.StatusForbidden,
	} {
		s.get("/api/runs", "Host", host).assertStatus(status)
	}

	d := s.importDataset("kept", newRandomTable(9, 2))
	remove := report.DatasetPath(d.ID) + "/delete"
	s.post(remove, nil, "Origin", "http://example.com").assertStatus(http.StatusForbidden, "cross-site request")
	s.post(remove, nil, "Origin", "null").assertStatus(http.StatusForbidden)
	s.post(remove, nil, "Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "document").assertStatus(http.StatusForbidden)
	s.get("/sql?q=select+1", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image").assertStatus(http.StatusForbidden)
	s.get(report.DatasetPath(d.ID), "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document").assertStatus(http.StatusOK, "kept")
	s.post(remove, nil, "Origin", s.url).getRedirectURL()
	s.get(report.DatasetPath(d.ID)).assertStatus(http.StatusNotFound)

	for _, path := range []string{"/", "/nowhere", "/api/runs", "/static/icon.svg"} {
		if policy := s.get(path).header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has Content-Security-Policy %q", path, policy)
		}
	}
}

func TestRequireToken_AllRoutes(t *testing.T) {
	t.Parallel()
	s := newTestServerWith(t, testServerOptions{token: testToken})
	for _, route := range s.routes {
		if route.Path == "/login" || route.Path == "/healthz" || route.Path == "/static/:name" {
			continue
		}
		r := s.send(s.newRequest(route.Method, route.Path, nil, "Authorization", "Bearer wrong", "Cookie", "mmdcritic_session="+testToken))
		if r.status != http.StatusUnauthorized && !strings.HasPrefix(r.getRedirectURL(), "/login") {
			t.Errorf("%s %s requires no token", route.Method, route.Path)
		}
	}
	s.get("/healthz").assertStatus(http.StatusOK, "ok")
	s.get("/static/style.css").assertStatus(http.StatusOK)
	s.get("/api/runs", "Authorization", "Bearer "+testToken, "Host", "lab.example.com").assertStatus(http.StatusOK)

	next := getAttribute(s.get(s.get("/runs?status=done").getRedirectURL()).assertStatus(http.StatusOK, "Sign in").findElements("input", "name", "next")[0], "value")
	s.post("/login", url.Values{"token": {"wrong"}}).assertStatus(http.StatusUnauthorized, "not this server’s token")
	in := s.post("/login", url.Values{"token": {testToken}, "next": {next}})
	cookie := must(http.ParseSetCookie(in.header.Get("Set-Cookie")))
	if cookie.Name != "mmdcritic_session" || in.getRedirectURL() != "/runs?status=done" || !cookie.HttpOnly || strings.Contains(cookie.Value, testToken) {
		t.Errorf("login redirected to %s with the cookie %s", in.getRedirectURL(), cookie)
	}
	s.get("/runs", "Cookie", cookie.Name+"="+cookie.Value).assertStatus(http.StatusOK)
}

func TestSanitizeRedirect_StaysOnOrigin(t *testing.T) {
	t.Parallel()
	for target, expected := range map[string]string{
		"": "/", "/runs?q=a+b": "/runs?q=a+b", "https://example.com/x": "/x", "//example.com": "/", "///example.com": "/example.com",
		`/\example.com`: "/%5Cexample.com", "/%2Fexample.com": "/example.com", "/\t/example.com": "/", "javascript:alert(1)": "/",
	} {
		if got := web.SanitizeRedirect(target); got != expected {
			t.Errorf("SanitizeRedirect(%q) = %q, expected %q", target, got, expected)
		}
	}
}

func TestLimitBodySize_RejectsLargeBodies(t *testing.T) {
	t.Parallel()
	s := newTestServerWith(t, testServerOptions{maxUpload: 2048})
	large := formPart{"file", "large.csv", strings.Repeat("1,2\n", 1000)}
	s.send(s.newMultipartRequest("/api/datasets", large)).assertStatus(http.StatusRequestEntityTooLarge, "limit of 2 KiB")
	unannounced := s.newMultipartRequest("/uploads", large)
	unannounced.ContentLength = -1
	s.send(unannounced).assertStatus(http.StatusRequestEntityTooLarge, "limit of 2 KiB")

	id := s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "note=precious")[0]
	note := s.newRequest(http.MethodPost, report.RunPath(id)+"/annotate", strings.NewReader("note="+strings.Repeat("x", 1<<20)), "Content-Type", "application/x-www-form-urlencoded")
	note.ContentLength = -1
	s.send(note).assertStatus(http.StatusRequestEntityTooLarge)
	s.get(report.RunPath(id)).assertStatus(http.StatusOK, "precious")
}

func TestUpload_CannotAccessLocalFiles(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	secret := filepath.Join(t.TempDir(), "secret.csv")
	panicOnError(os.WriteFile(secret, []byte(buildBirdsCSV()), 0o600))

	s.send(s.newMultipartRequest("/api/datasets", formPart{"file", "", secret})).assertStatus(http.StatusBadRequest, "no file was sent")
	s.send(s.newMultipartRequest("/api/datasets", formPart{"file", secret, ""})).assertStatus(http.StatusUnprocessableEntity, "empty")
	s.send(s.newRequest(http.MethodPost, "/api/runs", strings.NewReader(`{"dataset":"`+filepath.ToSlash(secret)+`"}`))).assertStatus(http.StatusNotFound)
	s.get("/static/..%2Flayout.html").assertStatus(http.StatusNotFound)
	if string(must(os.ReadFile(secret))) != buildBirdsCSV() {
		t.Error("an upload was written to the path in its name")
	}
}

func TestServe_ShutdownEndsEventStreams(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	ids := s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "")
	result, err := client.Do(s.newRequest(http.MethodGet, "/api/events?runs="+report.JoinIDs(ids), nil))
	panicOnError(err)
	defer result.Body.Close()
	events := bufio.NewReader(result.Body)
	if first := must(events.ReadString('\n')); first != "event: progress\n" {
		t.Fatalf("the stream starts with %q", first)
	}
	panicOnError(s.stop())
	// A stream that delayed the shutdown would be closed forcibly, without its final chunk.
	if _, err := io.ReadAll(events); err != nil {
		t.Errorf("the stream did not end by itself: %v", err)
	}
}

func TestHandleError_HidesInternalErrors(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	s := newTestServerWith(t, testServerOptions{logOutput: &log})
	s.Store.Close()
	s.get("/healthz").assertStatus(http.StatusServiceUnavailable)
	internalMessage := s.Store.Pool().Ping(t.Context()).Error()
	s.get("/runs").assertStatus(http.StatusInternalServerError, "see the server's log").assertNotContains(internalMessage)
	panicOnError(s.stop())
	if !strings.Contains(log.String(), internalMessage) {
		t.Errorf("log does not contain %q: %s", internalMessage, &log)
	}
}

func TestRecover_LogsPanicWithStack(t *testing.T) {
	t.Parallel()
	const panicMessage = "oops"
	var log strings.Builder
	s := newTestServerWith(t, testServerOptions{logOutput: &log, addRoutes: func(e *echo.Echo) {
		e.GET("/api/panic", func(*echo.Context) error { panic(panicMessage) })
	}})
	s.get("/api/panic").assertStatus(http.StatusInternalServerError).assertNotContains(panicMessage)
	panicOnError(s.stop())
	for _, expected := range []string{panicMessage, "TestRecover_LogsPanicWithStack", "status=500"} {
		if !strings.Contains(log.String(), expected) {
			t.Errorf("log does not contain %q: %s", expected, &log)
		}
	}
}
