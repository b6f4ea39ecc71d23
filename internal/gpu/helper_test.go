//go:build linux

package gpu_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A fakeDevice is a gpu.Device that runs on the CPU. A scale other than 1 makes its results wrong.
type fakeDevice struct{ scale float64 }

func (fakeDevice) Name() string { return "fake device" }

func (fakeDevice) Unload() error { return nil }

func (fakeDevice) MeasureRate() (float64, error) { return 1, nil }

func (d fakeDevice) Load(f matrix.Features, heartbeat func()) (backend.Backend, error) {
	switch f.Width {
	case rejectedWidth:
		return nil, errors.New("out of memory")
	case slowWidth:
		for range 15 {
			time.Sleep(idleTimeout / 10)
			heartbeat()
		}
	case hungWidth:
		time.Sleep(time.Hour)
	}
	f.Factor *= d.scale
	return cpu.New(f), nil
}

const (
	rejectedWidth = 13 + iota
	slowWidth
	hungWidth
)

const idleTimeout = time.Second

// The test binary acts as the helper when started with ServeArgument, so that the protocol is tested on any machine.
func TestMain(m *testing.M) {
	if !slices.Contains(os.Args, gpu.ServeArgument) {
		os.Exit(m.Run())
	}
	if gpu.Serve(version.Get(), func() (gpu.Device, error) { return fakeDevice{1}, nil }) != nil {
		os.Exit(1)
	}
}

func assertErrorContains(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error %q, expected one line with %q", err, phrase)
	}
}

func TestProtocol_ForwardsResultsErrorsAndCancellation(t *testing.T) {
	t.Setenv(gpu.PathVariable, os.Args[0])
	assertEveryRoutineMatchesCPU(t, 2*backend.BlockRows+5, 9)

	helper := startHelper(t)
	assertErrorContains(t, helper.Load(t.Context(), generateFeatures("bytes", 9000, rejectedWidth)), "out of memory")
	loadFeatures(t, helper, generateFeatures("bytes", 9000, 2))
	ctx, cancel := context.WithCancel(t.Context())
	_, err := helper.Sums(ctx, []kernel.Kernel{{Family: kernel.RBF, Gamma: 1}}, backend.AllTiles(9000), func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call returned %v", err)
	}
}

func TestStart_RejectsVersionMismatch(t *testing.T) {
	t.Setenv(gpu.PathVariable, os.Args[0])
	_, err := gpu.Start(t.Context(), "v9.9.9")
	assertErrorContains(t, err, "but mmdcritic is v9.9.9 (GPU code ")
	assertErrorContains(t, err, "is version "+version.Get()+" (GPU code ")
}

func TestHelper_TimesOutOnlyWithoutHeartbeat(t *testing.T) {
	t.Setenv(gpu.PathVariable, os.Args[0])
	helper := startHelper(t)
	helper.IdleTimeout = idleTimeout
	loadFeatures(t, helper, generateFeatures("bytes", 9, slowWidth))
	assertErrorContains(t, helper.Load(t.Context(), generateFeatures("bytes", 9, hungWidth)), "timed out")
}

func TestOpen_HelperOutlivesCallingThread(t *testing.T) {
	t.Setenv(gpu.PathVariable, os.Args[0])
	// At least one of two threads is not the main thread, which never exits.
	started, finish := make(chan *gpu.Helper), make(chan struct{})
	for range 2 {
		go func() {
			runtime.LockOSThread() // the thread exits with the goroutine
			helper, err := gpu.Open(t.Context(), version.Get(), generateFeatures("bytes", 9, 2))
			if err != nil {
				t.Error(err)
			}
			started <- helper
			<-finish
		}()
	}
	helpers := []*gpu.Helper{<-started, <-started}
	close(finish)
	for _, helper := range helpers {
		if helper != nil {
			assertMatchesCPU(t, helper, generateFeatures("bytes", 2*backend.BlockRows, 2), kernel.Kernel{Family: kernel.RBF, Gamma: 1})
			helper.Close()
		}
	}
}

func TestStart_ReportsMissingOrBrokenHelper(t *testing.T) {
	directory := t.TempDir()
	t.Setenv("PATH", directory)
	t.Setenv(gpu.PathVariable, "")
	if _, err := gpu.Start(t.Context(), version.Get()); !errors.Is(err, gpu.ErrNoHelper) {
		t.Errorf("with no helper, got %v", err)
	}

	if err := os.WriteFile(filepath.Join(directory, "mmdcritic-gpu"), []byte("#!/bin/sh\necho first line >&2; echo more; exit 3\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := gpu.Start(t.Context(), version.Get())
	assertErrorContains(t, err, "exited unexpectedly (exit status 3; first line)")

	t.Setenv(gpu.PathVariable, filepath.Join(directory, "mistyped"))
	_, err = gpu.Start(t.Context(), version.Get())
	assertErrorContains(t, err, "mistyped")
}

func TestSelfCheck_DetectsSmallError(t *testing.T) {
	t.Parallel()
	newReference := func(f matrix.Features) backend.Backend { return cpu.New(f) }
	if err := gpu.SelfCheck(fakeDevice{1}, newReference); err != nil {
		t.Error(err)
	}
	assertErrorContains(t, gpu.SelfCheck(fakeDevice{1 + 1e-9}, newReference), "disagree")
}

func TestSelfCheck_DetectsSkippedThreadBlock(t *testing.T) {
	// Each routine's first launches are on a few wide rows, and the next three are on several tiles.
	for _, launch := range []string{"sum_uint8:3", "sum_int24:2", "sum_direct:5"} {
		gputest.InjectFault(t, "STANDIN_SKIP", launch)
		_, err := gpu.Start(t.Context(), version.Get())
		assertErrorContains(t, err, "disagree")
	}
}

func TestHelper_LongCallSendsHeartbeats(t *testing.T) {
	gputest.RequireStandIn(t)
	helper := loadFeatures(t, startHelper(t), generateFeatures("bytes", 3000, 400))
	helper.IdleTimeout = idleTimeout
	for queries, elapsed := 500, time.Duration(0); elapsed < 3*idleTimeout/2; queries *= 2 {
		startTime := time.Now()
		if _, err := helper.Means(t.Context(), kernel.Kernel{Family: kernel.RBF, Gamma: 1}, make([]int, queries)); err != nil {
			t.Fatal(err)
		}
		elapsed = time.Since(startTime)
	}
}

func TestStart_ReportsUnusableDevice(t *testing.T) {
	for fault, phrase := range map[string]string{
		"no-device": "no usable device (NoDevice)", "old-driver": "CUDA 11.8", "old-device": "compute capability 7", "wrong-products": "disagree",
	} {
		gputest.InjectFault(t, "STANDIN_FAULT", fault)
		_, err := gpu.Start(t.Context(), version.Get())
		assertErrorContains(t, err, phrase)
	}

	// An empty file hides any real driver too.
	directory := t.TempDir()
	t.Setenv("LD_LIBRARY_PATH", directory)
	if err := os.WriteFile(filepath.Join(directory, "libcuda.so.1"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := gpu.Start(t.Context(), version.Get())
	assertErrorContains(t, err, "no NVIDIA driver")
}

func TestHelper_HungCallIsCancellable(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_HANG", "sum_uint8:7")
	helper := loadFeatures(t, startHelper(t), generateFeatures("bytes", 10, 2))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := helper.Sums(ctx, []kernel.Kernel{{Family: kernel.RBF, Gamma: 1}}, backend.AllTiles(10), ignoreProgress); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
