//go:build gpu

package cuda

// nvcc 12.4 supports C++20 at most, and rejects a host compiler newer than GCC 13.
//go:generate nvcc -ccbin g++-12 -std=c++20 -arch=compute_80 -ptx -o kernels/kernels.ptx kernels/kernels.cu
//go:generate cubins/generate

import (
	"compress/gzip"
	"embed"
	"fmt"
	"io"

	"gorgonia.org/cu"
)

var (
	//go:embed kernels/kernels.ptx
	ptx string
	//go:embed cubins/*.cubin.gz
	cubins embed.FS
)

// loadModule loads the kernels for a device of the given major compute capability. If there is no machine code that the driver
// accepts, the driver compiles the PTX, which takes seconds unless it is in the driver's cache.
func loadModule(capability int) (cu.Module, error) {
	if cubin, err := readCubin(capability); err == nil {
		if module, err := cu.LoadData(string(cubin)); err == nil {
			return module, nil
		}
	}
	return cu.LoadData(ptx)
}

// readCubin returns the machine code that runs on every minor version of a major compute capability.
func readCubin(capability int) ([]byte, error) {
	file, err := cubins.Open(fmt.Sprintf("cubins/sm_%d0.cubin.gz", capability))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decompressor, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(decompressor)
}
