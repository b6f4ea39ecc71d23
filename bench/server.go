package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
)

// A dashboardServer is a `mmdcritic serve` process, and a replay server that resends its last response body from memory.
type dashboardServer struct {
	process      *exec.Cmd
	url          string
	replayServer *httptest.Server
	lastBody     atomic.Pointer[[]byte]
}

// replayPrefix, before a path, also fetches the previous body from the replay server. With a trivial path, that gives a lower bound for the
// previous request.
const replayPrefix = "/(again)"

func (b *benchmarkRunner) startServer() error {
	if b.server != nil {
		return nil
	}
	process := exec.Command(b.executable, "serve", "--listen=127.0.0.1:0")
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return errors.Join(errors.New("mmdcritic serve did not start"), process.Wait())
	}
	s := &dashboardServer{process: process, url: strings.TrimRight(line[strings.LastIndex(line, " ")+1:], "/\n")}
	s.replayServer = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(*s.lastBody.Load()) }))
	b.server = s
	return os.Setenv("SERVER", s.url)
}

func (b *benchmarkRunner) stopServer() error {
	s := b.server
	if b.server = nil; s == nil {
		return nil
	}
	s.replayServer.Close()
	return errors.Join(s.process.Process.Signal(os.Interrupt), s.process.Wait())
}

// fetch is the equivalent of runShell for a URL path. It does not measure memory.
func (s *dashboardServer) fetch(path string) (body []byte, memory int64, err error) {
	path, isReplay := strings.CutPrefix(path, replayPrefix)
	if body, err = fetchBody(s.url + path); isReplay && err == nil {
		body, err = fetchBody(s.replayServer.URL)
	}
	s.lastBody.Store(new(body))
	return body, 0, err
}

func fetchBody(url string) ([]byte, error) {
	response, err := http.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s\n%s", url, response.Status, body)
	}
	return body, err
}
