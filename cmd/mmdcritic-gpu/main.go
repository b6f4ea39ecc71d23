//go:build gpu

// Command mmdcritic-gpu is the helper process that runs mmdcritic's CUDA back end. The script install builds it, and mmdcritic
// starts it. Without arguments, it runs the GPU self-check.
package main

import (
	"fmt"
	"os"
	"os/signal"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/cuda"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

func main() {
	run := runSelfCheck
	if slices.Contains(os.Args, gpu.ServeArgument) {
		run = serve
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runSelfCheck launches every CUDA kernel, so it is also the command to run under compute-sanitizer.
func runSelfCheck() error {
	device, err := openDevice()
	if err == nil {
		fmt.Printf("mmdcritic-gpu %s: the %s agrees with the CPU.\n", version.Get(), device.Name())
	}
	return err
}

func serve() error {
	// The parent handles signals to the process group, and must not mistake their effect here for a crash.
	signal.Ignore(unix.SIGINT, unix.SIGTERM, unix.SIGHUP)
	return gpu.Serve(version.Get(), openDevice)
}

func openDevice() (gpu.Device, error) {
	device, err := cuda.Open()
	if err != nil {
		return nil, err
	}
	return device, gpu.SelfCheck(device, func(f matrix.Features) backend.Backend { return cpu.New(f) })
}
