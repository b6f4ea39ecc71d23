package engine

import (
	"os"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// PrestartGPU lets the driver start while the input at path is read, if a job on it is likely to use the GPU. Under
// model.AutoBackend that takes a large file.
func PrestartGPU(choice model.BackendChoice, path string) {
	const minAutoBytes = 64 << 20 // a job on less usually ends on the CPU before the driver has started
	info, err := os.Stat(path)
	if choice == model.CUDABackend || choice == model.AutoBackend && err == nil && info.Size() >= minAutoBytes {
		gpu.Prestart()
	}
}

// KeepGPUBetweenJobs makes this process keep its GPU helper running from one job to the next.
func KeepGPUBetweenJobs() { gpu.KeepHelpers(true) }
