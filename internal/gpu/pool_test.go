//go:build linux

package gpu_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

func TestOpen_ReusesIdleHelper(t *testing.T) {
	wrapper, log := filepath.Join(t.TempDir(), "helper"), filepath.Join(t.TempDir(), "pids")
	if err := os.WriteFile(wrapper, fmt.Appendf(nil, "#!/bin/sh\necho $$ >>'%s'\nexec '%s' \"$@\"\n", log, os.Args[0]), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv(gpu.PathVariable, wrapper)
	gpu.KeepHelpers(true)
	t.Cleanup(func() {
		gpu.KeepHelpers(false)
		gpu.CancelPrestart()
	})
	runJob := func(ctx context.Context, rowCount, expectedStarts int) (pid int) {
		t.Helper()
		helper, err := gpu.Open(t.Context(), version.Get(), generateFeatures("bytes", rowCount, 2))
		if err != nil {
			t.Fatal(err)
		}
		defer helper.Release()
		gram := [][]float64{make([]float64, rowCount)}
		if err := helper.Gram(ctx, kernel.Kernel{Family: kernel.RBF, Gamma: 1}, []int{rowCount - 1}, gram); ctx.Err() == nil && (err != nil || gram[0][rowCount-1] != 1) {
			t.Fatalf("k(x, x) is %g, error %v", gram[0][rowCount-1], err)
		}
		text, _ := os.ReadFile(log)
		pids := strings.Fields(string(text))
		if len(pids) != expectedStarts {
			t.Fatalf("%d helpers were started, expected %d", len(pids), expectedStarts)
		}
		pid, _ = strconv.Atoi(pids[len(pids)-1])
		return pid
	}
	gpu.Prestart()
	runJob(t.Context(), 9000, 1)
	if err := syscall.Kill(runJob(t.Context(), 20, 1), syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if runJob(cancelled, 30, 2); gpu.HasIdleHelper() {
		t.Error("the helper of a cancelled call was kept")
	}
	runJob(t.Context(), 40, 3)
}

func TestClaimDevice_PrefersFewestHelpers(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	actual := []int{gpu.ClaimDevice([]string{"a", "b"}), gpu.ClaimDevice([]string{"a", "b"}), gpu.ClaimDevice([]string{"b", "a", "c"}), gpu.ClaimDevice([]string{"a", "b"})}
	if expected := []int{0, 1, 2, 0}; !slices.Equal(actual, expected) {
		t.Errorf("claimed the devices %v, expected %v", actual, expected)
	}
}

func TestStart_SpreadsOverDevices(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_CAPABILITIES", "7,8,9,12")
	t.Setenv("TMPDIR", t.TempDir())
	actual := []string{startHelper(t).Device(), startHelper(t).Device(), startHelper(t).Device()}
	if expected := []string{"stand-in driver 1", "stand-in driver 2", "stand-in driver 3"}; !slices.Equal(actual, expected) {
		t.Errorf("the helpers use %q, expected %q", actual, expected)
	}
}

func TestStart_CompilesNothingForCommonDevices(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_FAULT", "no-compiler")
	for _, capability := range []string{"8", "9"} {
		t.Setenv("STANDIN_CAPABILITIES", capability)
		startHelper(t)
	}
	t.Setenv("STANDIN_CAPABILITIES", "12")
	_, err := gpu.Start(t.Context(), version.Get())
	assertErrorContains(t, err, "loading the kernels")
}
