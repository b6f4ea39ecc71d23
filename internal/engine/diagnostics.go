package engine

import (
	"context"
	"runtime"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A Diagnostic names a component that this installation uses, and the reason.
type Diagnostic struct {
	Name, Value, Reason string
}

// CollectDiagnostics reports what runs would use on this machine. It starts the GPU helper, which runs a self-test.
func CollectDiagnostics(ctx context.Context) []Diagnostic {
	cuda := Diagnostic{"cuda", "not usable", ""}
	auto := Diagnostic{"auto", "cpu", "cuda is not usable"}
	if helper, err := gpu.Start(ctx, version.Get()); err != nil {
		cuda.Reason = err.Error()
	} else {
		helper.Close()
		cuda.Value, cuda.Reason = helper.Device(), "its results matched the CPU's in a self-test"
		auto.Value, auto.Reason = "cuda for large jobs", "a job of a few seconds ends sooner on the CPU, which also takes over if the GPU fails"
	}
	return []Diagnostic{
		{"version", version.Get(), runtime.Version() + " on " + runtime.GOOS + "/" + runtime.GOARCH},
		{"cpu", DescribeCPU(), "the fastest instructions this processor has; $GOMAXPROCS limits the threads"},
		cuda,
		auto,
	}
}

// ShouldReportFallback reports whether to warn the user about a run's fallback reason. A GPU helper that is not installed is normal.
func ShouldReportFallback(reason string) bool {
	return reason != "" && reason != gpu.ErrNoHelper.Error()
}

// DescribeCPU returns the instruction set and the thread count that this process computes with.
func DescribeCPU() string {
	return cpu.InstructionSetName() + ", " + format.Plural(parallel.ThreadCount, "thread")
}
