// Package fallback chooses between the GPU and the CPU for a job, audits the GPU's results, and switches to the CPU if it fails.
package fallback

import (
	"context"
	"fmt"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A Backend delegates to the GPU or the CPU. Under model.AutoBackend it switches to the CPU when the GPU fails, and repeats only
// the failed call, because the GPU's earlier results meet the same error bounds as the CPU's. It is not safe for concurrent use.
type Backend struct {
	backend.Backend // the active back end

	// HasExternalSums is true if some of the job's sums come from the GPU, another worker or a cache, and not from this CPU.
	HasExternalSums bool

	features       matrix.Features
	choice         model.BackendChoice
	gpuHelper      *gpu.Helper // nil on the CPU
	fallbackReason string
	isGramAudited  bool // the GPU's exact values of the loaded features have been compared with the CPU's
	needsRestart   bool // a cancelled call has terminated the GPU helper, so the next call starts a new one
}

// Open returns the back end for a job whose all-pairs pass would take cpuTime on the CPU. The caller must close it.
func Open(ctx context.Context, features matrix.Features, choice model.BackendChoice, cpuTime time.Duration) (*Backend, error) {
	b := &Backend{features: features, choice: choice}
	if choice == model.CPUBackend || choice == model.AutoBackend && cpuTime < estimateGPUStartupTime(features) {
		gpu.CancelPrestart()
		b.Backend = NewCPU(features)
		return b, nil
	}
	return b, b.openGPU(ctx)
}

// ReviseEstimate opens the GPU if Open chose the CPU for a short job, which is now expected to take cpuTime on the CPU.
func (b *Backend) ReviseEstimate(ctx context.Context, cpuTime time.Duration) error {
	hasTriedGPU := b.gpuHelper != nil || b.needsRestart || b.fallbackReason != ""
	if b.choice != model.AutoBackend || hasTriedGPU || cpuTime < estimateGPUStartupTime(b.features) {
		return nil
	}
	return b.openGPU(ctx)
}

// NewCPU returns the CPU back end for features. It is a kernelmean.NewBackendFunc.
func NewCPU(features matrix.Features) backend.Backend { return cpu.New(features) }

// estimateGPUStartupTime returns the approximate time to initialize the driver and upload features.
func estimateGPUStartupTime(features matrix.Features) time.Duration {
	const bytesPerNanosecond = 1
	startupTime := 2 * time.Second
	if gpu.HasIdleHelper() {
		startupTime /= 10
	}
	return startupTime + time.Duration(len(features.RawBytes(0, features.Len()))/bytesPerNanosecond)
}

func (b *Backend) openGPU(ctx context.Context) (err error) {
	b.needsRestart, b.isGramAudited = false, false
	if b.gpuHelper, err = gpu.Open(ctx, version.Get(), b.features); err != nil {
		return b.SwitchToCPU(ctx, err)
	}
	b.Backend = b.gpuHelper
	const minSpeedup = 1.5 // the CPU's rate is an estimate, and the GPU's excludes copying
	if speedup := b.estimateSpeedup(); b.choice == model.AutoBackend && speedup < minSpeedup {
		reason := fmt.Errorf("the %s is only %.2g times as fast as this CPU", b.Device(), speedup)
		b.Close()
		return b.SwitchToCPU(ctx, reason)
	}
	return nil
}

// estimateSpeedup returns the ratio of the GPU's measured rate to the CPU's estimated one.
func (b *Backend) estimateSpeedup() float64 {
	const rowCount = 100_000
	cpuTime, _ := cpu.Workload{RowCount: rowCount, Width: gpu.RateWidth, Kernels: []kernel.Family{kernel.RBF}}.Estimate()
	return b.gpuHelper.PairsPerSecond() * cpuTime.Seconds() / (rowCount * rowCount / 2)
}

// Load replaces the features, as between the whole dataset and its classes, and reuses the running GPU helper.
func (b *Backend) Load(ctx context.Context, features matrix.Features) error {
	if &features.RawBytes(0, 1)[0] == &b.features.RawBytes(0, 1)[0] {
		return nil
	}
	b.features, b.isGramAudited = features, false
	if b.needsRestart {
		return nil // the restart uploads them
	}
	if b.gpuHelper == nil {
		b.Backend = NewCPU(features)
		return nil
	}
	if err := b.gpuHelper.Load(ctx, features); err != nil {
		return b.SwitchToCPU(ctx, err)
	}
	return nil
}

// RowCount returns the number of rows that are loaded.
func (b *Backend) RowCount() int { return b.features.Len() }

// EstimateTime returns the approximate time that the active back end needs for a pass that would take cpuTime on the CPU.
func (b *Backend) EstimateTime(cpuTime time.Duration) time.Duration {
	if b.gpuHelper == nil {
		return cpuTime
	}
	return time.Duration(float64(cpuTime) / b.estimateSpeedup())
}

// FallbackReason returns the message of the error that caused the switch to the CPU, or "" if there was no switch.
func (b *Backend) FallbackReason() string { return b.fallbackReason }

// Close releases the GPU helper, if there is one.
func (b *Backend) Close() {
	if b.gpuHelper != nil {
		b.gpuHelper.Release()
		b.gpuHelper = nil
	}
}

// SwitchToCPU closes the GPU because of cause. It returns an error if ctx has ended, or if the user required the GPU.
func (b *Backend) SwitchToCPU(ctx context.Context, cause error) error {
	if b.gpuHelper != nil {
		b.gpuHelper.Close() // no later job may reuse it
		b.gpuHelper = nil
	}
	switch {
	case ctx.Err() != nil:
		b.needsRestart = true
		return ctx.Err()
	case b.choice == model.CUDABackend:
		return fmt.Errorf("the cuda back end failed: %w", cause)
	}
	b.Backend, b.fallbackReason = NewCPU(b.features), cause.Error()
	return nil
}

// RunWithFallback runs call, which must use the embedded Backend. If it fails on the GPU, it is run again on the CPU.
func (b *Backend) RunWithFallback(ctx context.Context, call func() error) error {
	if b.needsRestart {
		if err := b.openGPU(ctx); err != nil {
			return err
		}
	}
	err := call()
	if err == nil || b.gpuHelper == nil {
		return err
	}
	if err := b.SwitchToCPU(ctx, err); err != nil {
		return err
	}
	return call()
}

// runWithProgress is RunWithFallback for a call that reports progress.
// Progress never decreases, so a second attempt is scaled into the range that the first one left.
func (b *Backend) runWithProgress(ctx context.Context, progress func(float64), call func(progress func(float64)) error) error {
	var reported float64
	return b.RunWithFallback(ctx, func() error {
		start := reported
		return call(func(fraction float64) {
			reported = start + (1-start)*fraction
			progress(reported)
		})
	})
}
