//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
)

func TestGPU_MissingHelperIsReported(t *testing.T) {
	u := newCLIWithDatabase(t).withEnv(gpu.PathVariable+"=", "PATH=")
	assertContains(t, u.mustRun("doctor"), "thread", "not usable", "mmdcritic-gpu is not installed", "PostgreSQL 1", "$DATABASE_URL names")
	if _, stderr, status := u.tryRun("run", writePointsCSV(t, 40), "--backend", "cuda"); status != 1 || !strings.Contains(stderr, "is not installed") {
		t.Errorf("exit %d: %s", status, stderr)
	}
	assertEqual(t, u.queryCSV("SELECT status, error LIKE '%not installed%' FROM runs"), "failed,t")
}

func TestDoctor_WithoutDatabase(t *testing.T) {
	stdout, stderr, status := newCLIWithoutDatabase(t).tryRun("doctor")
	assertContains(t, fmt.Sprint(stdout, stderr, "exit ", status), "thread", "URL is not valid", "exit 1")
}

func TestGPU_RunIsStored(t *testing.T) {
	gputest.Require(t)
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 900)
	assertContains(t, u.mustRun("doctor"), "cuda for large jobs")
	assertEqual(t, formatSelectedRows(u.decodeRuns("run", file, "--backend", "cuda")[0]), formatSelectedRows(u.decodeRuns("run", file)[0]))
	assertEqual(t, u.queryCSV("SELECT backend, fallback IS NULL FROM runs ORDER BY id"), "cuda,t\ncpu,t")
}

func TestGPU_TinyInput(t *testing.T) {
	gputest.Require(t)
	u := newCLIWithoutDatabase(t)
	for _, file := range []string{writePointsCSV(t, 5), writeTempFile(t, "bytes.csv", "a,b\n1,2\n1,2\n3,9\n")} {
		assertContains(t, u.mustRun("run", file, "--no-store", "--backend", "cuda", "--prototypes", "1", "--criticisms", "1", "--scale", "none"), "on cuda")
	}
}

func TestGPU_FallbackIsRecorded(t *testing.T) {
	gputest.RequireStandIn(t)
	// With one core and no SIMD, this job is large enough to try the GPU.
	u := newCLIWithDatabase(t).withEnv("STANDIN_FAULT=no-device", "GOMAXPROCS=1", "GODEBUG=cpu.all=off")
	const reason = "the NVIDIA driver found no usable device"
	assertContains(t, u.mustRun("run", writePointsCSV(t, 30_000)), "on cpu", "It fell back to the CPU, because "+reason)
	assertContains(t, u.decodeRuns("show", "1")[0].Fallback, reason)
	assertContains(t, u.queryCSV("SELECT fallback FROM runs"), reason)
}

func TestGPU_HungHelperExitsWithParent(t *testing.T) {
	gputest.RequireStandIn(t)
	pidFile := filepath.Join(t.TempDir(), "pid")
	wrapper := writeTempFile(t, "helper", fmt.Sprintf("#!/bin/sh\necho $$ >'%s'\nexec '%s' \"$@\"\n", pidFile, os.Getenv(gpu.PathVariable)))
	if err := os.Chmod(wrapper, 0o700); err != nil {
		t.Fatal(err)
	}
	parent := newCLIWithoutDatabase(t).withEnv(gpu.PathVariable+"="+wrapper, "STANDIN_FAULT=hung-driver").startProcess("run", writePointsCSV(t, 40), "--no-store", "--backend", "cuda")

	waitForHelper := func(running bool) {
		for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
			pid, _ := os.ReadFile(pidFile)
			program, _ := os.Readlink(fmt.Sprintf("/proc/%s/exe", strings.TrimSpace(string(pid))))
			if strings.HasSuffix(program, "mmdcritic-gpu") == running {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("timed out waiting for the helper's running state to be %v", running)
			}
		}
	}
	waitForHelper(true)
	parent.stop(syscall.SIGKILL)
	waitForHelper(false)
}
