//go:build gpu

// Package cuda implements backend.Backend on the CUDA driver. Only the helper process may import it: see package gpu.
// All calls must come from the goroutine that called Open.
package cuda

// #include <cuda.h>
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"unsafe"

	"gorgonia.org/cu"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	minComputeCapability = 8
	minDriverVersion     = 12040 // the version of the nvcc that generated the PTX

	threadsPerBlock = 256
	warpSize        = 32
)

// A Device is a CUDA device, with the kernels loaded.
//
// Its first error is sticky: every later step is a no-op. So callers run a sequence of steps, and check err at the end.
type Device struct {
	name            string
	multiprocessors int
	module          cu.Module
	allocated       []cu.DevicePtr
	heartbeat       func() // called after each step
	err             error

	uint8Routine, int24Routine, directRoutine metricRoutine
}

// Open acquires the least used of the visible devices, and locks the calling goroutine to its thread, to which the driver binds the context.
func Open() (*Device, error) {
	runtime.LockOSThread()
	if version := cu.Version(); version < minDriverVersion {
		return nil, fmt.Errorf("the NVIDIA driver is for CUDA %d.%d: install one for 12.4 or later", version/1000, version%1000/10)
	}
	device, err := selectDevice()
	if err != nil {
		return nil, err
	}
	d := &Device{name: device.name, multiprocessors: device.multiprocessors, heartbeat: func() {}}
	d.runStep("acquiring the device", func() error {
		context, err := device.RetainPrimaryCtx()
		if err != nil {
			return err
		}
		return cu.SetCurrentContext(context)
	})
	d.runStep("loading the kernels", func() (err error) {
		d.module, err = loadModule(device.capability)
		return err
	})
	d.uint8Routine, d.int24Routine, d.directRoutine = d.loadRoutine("uint8"), d.loadRoutine("int24"), d.loadRoutine("direct")
	return d, d.err
}

// A deviceDescription is a visible device and its attributes.
type deviceDescription struct {
	cu.Device
	name, pciAddress            string
	capability, multiprocessors int
}

func describeDevice(ordinal int) (deviceDescription, error) {
	device, err := cu.GetDevice(ordinal)
	if err != nil {
		return deviceDescription{}, wrapCUDAError("finding the device", err)
	}
	name, err := device.Name()
	attribute := func(a cu.DeviceAttribute) int {
		value, attributeErr := device.Attribute(a)
		err = cmp.Or(err, attributeErr)
		return value
	}
	pciAddress := fmt.Sprintf("%04x-%02x-%02x", attribute(cu.PciDomainID), attribute(cu.PciBusID), attribute(cu.PciDeviceID))
	description := deviceDescription{device, name, pciAddress, attribute(cu.ComputeCapabilityMajor), attribute(cu.MultiprocessorCount)}
	if err != nil {
		return description, wrapCUDAError("describing the device", err)
	}
	if description.capability < minComputeCapability {
		return description, fmt.Errorf("the %s has compute capability %d, and the kernels need %d: choose another GPU with $CUDA_VISIBLE_DEVICES",
			name, description.capability, minComputeCapability)
	}
	return description, nil
}

// selectDevice claims one of the usable devices. If there is none, it returns the first device's error.
func selectDevice() (deviceDescription, error) {
	count, err := cu.NumDevices()
	if err != nil {
		return deviceDescription{}, wrapCUDAError("counting the devices", err)
	}
	var usable []deviceDescription
	for ordinal := range max(count, 1) {
		if description, deviceErr := describeDevice(ordinal); deviceErr == nil {
			usable = append(usable, description)
		} else {
			err = cmp.Or(err, deviceErr)
		}
	}
	if usable == nil {
		return deviceDescription{}, err
	}
	return usable[gpu.ClaimDevice(slice.Map(usable, func(d deviceDescription) string { return d.pciAddress }))], nil
}

// Name returns the GPU's model name.
func (d *Device) Name() string { return d.name }

func (d *Device) runStep(step string, call func() error) {
	if d.err != nil {
		return
	}
	if err := call(); err != nil {
		d.err = wrapCUDAError(step, err)
	}
	d.heartbeat()
}

var errOutOfMemory = errors.New("the GPU ran out of memory: stop other programs that use it")

func wrapCUDAError(step string, err error) error {
	if errors.Is(err, cu.OutOfMemory) {
		return errOutOfMemory
	}
	return fmt.Errorf("CUDA failed while %s (%w): check the GPU with nvidia-smi", step, err)
}

// synchronize blocks until the device has finished all queued work.
func (d *Device) synchronize() { d.runStep("computing", cu.Synchronize) }

// A kernelArgument is a CUDA kernel's parameter: an integer, an address or a float64.
type kernelArgument = uint64

func intArgument(n int) kernelArgument       { return kernelArgument(n) }
func floatArgument(x float64) kernelArgument { return math.Float64bits(x) }

// A launchGrid is the size of a launch.
type launchGrid struct {
	blocksX, blocksY int // thread blocks
	sharedBytes      int
}

// gridForThreads returns a grid of at least n threads.
func gridForThreads(n int) launchGrid {
	return launchGrid{blocksX: ceilDiv(n, threadsPerBlock), blocksY: 1}
}

func ceilDiv(n, unit int) int { return (n + unit - 1) / unit }

func roundUp(n, unit int) int { return ceilDiv(n, unit) * unit }

func (d *Device) launch(name string, g launchGrid, arguments ...kernelArgument) {
	d.runStep("launching "+name, func() error {
		function, err := d.module.Function(name)
		if err != nil {
			return err
		}
		pointers := make([]unsafe.Pointer, len(arguments))
		for i := range arguments {
			pointers[i] = unsafe.Pointer(&arguments[i])
		}
		return function.Launch(g.blocksX, g.blocksY, 1, threadsPerBlock, 1, 1, g.sharedBytes, cu.NoStream, pointers)
	})
}

// A metricRoutine is one way to compute the metric in the pass over all pairs. See kernels/metric_routines.cuh.
type metricRoutine struct {
	name string
	routineShape
}

// A routineShape mirrors RoutineShape in kernels/sums.cuh.
type routineShape struct {
	height, width            int32 // of a subtile
	chunkBytes, chunkColumns int32
	sharedBytes              int32
}

// stride returns the bytes in a row's codes.
func (s routineShape) stride(width int) int {
	return ceilDiv(width, int(s.chunkColumns)) * int(s.chunkBytes)
}

// gridFor returns a grid with a thread block for each subtile of a rectangle.
func (s routineShape) gridFor(rowCount, columnCount int) launchGrid {
	return launchGrid{ceilDiv(columnCount, int(s.width)), ceilDiv(rowCount, int(s.height)), int(s.sharedBytes)}
}

func (d *Device) loadRoutine(name string) metricRoutine {
	shapes := make([]routineShape, 1)
	d.runStep("reading the shape of "+name, func() error {
		address, _, err := d.module.Global("shape_" + name)
		if err == nil {
			deviceBuffer[routineShape]{d, address}.read(shapes)
		}
		return err
	})
	for _, verb := range []string{"sum_", "weighted_sum_", "write_values_"} {
		d.runStep("reserving shared memory for "+verb+name, func() error {
			function, err := d.module.Function(verb + name)
			if err != nil {
				return err
			}
			// cu does not wrap this call, and a Function is only the driver's handle.
			handle := *(*C.CUfunction)(unsafe.Pointer(&function))
			if code := C.cuFuncSetAttribute(handle, C.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, C.int(shapes[0].sharedBytes)); code != C.CUDA_SUCCESS {
				return fmt.Errorf("error %d", code)
			}
			return nil
		})
	}
	return metricRoutine{name, shapes[0]}
}
