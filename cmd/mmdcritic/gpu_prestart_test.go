//go:build linux

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
)

func TestGPU_HelperStartsBeforeInputIsRead(t *testing.T) {
	marker, input := filepath.Join(t.TempDir(), "started"), filepath.Join(t.TempDir(), "rows.csv")
	helper := writeTempFile(t, "helper", "#!/bin/sh\n: >'"+marker+"'\n")
	requireNoError(t, os.Chmod(helper, 0o700))
	requireNoError(t, syscall.Mkfifo(input, 0o600)) // reading it never ends
	process := newCLIWithoutDatabase(t).withEnv(gpu.PathVariable+"="+helper).startProcess("run", input, "--no-store", "--backend", "cuda")
	defer process.stop(syscall.SIGKILL)
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(marker); err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting for the helper to start")
		}
	}
}
