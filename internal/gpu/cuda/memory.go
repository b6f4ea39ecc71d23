//go:build gpu

package cuda

import (
	"unsafe"

	"gorgonia.org/cu"
)

// A deviceBuffer is an array in GPU memory.
type deviceBuffer[T any] struct {
	device  *Device
	address cu.DevicePtr
}

func byteSize[T any](length int) int64 {
	var element T
	return int64(length) * int64(unsafe.Sizeof(element))
}

// allocate returns a buffer that is valid until Device.release frees it.
func allocate[T any](d *Device, length int) deviceBuffer[T] {
	b := deviceBuffer[T]{device: d}
	d.runStep("allocating memory", func() (err error) {
		if b.address, err = cu.MemAlloc(byteSize[T](length)); err == nil {
			d.allocated = append(d.allocated, b.address)
		}
		return err
	})
	return b
}

func allocateZeros[T any](d *Device, length int) deviceBuffer[T] {
	b := allocate[T](d, length)
	b.clear(length)
	return b
}

func upload[T any](d *Device, values []T) deviceBuffer[T] {
	b := allocate[T](d, len(values))
	b.write(values)
	return b
}

// release frees all but the first keepCount buffers. Deferred with len(d.allocated), it frees those of one function.
func (d *Device) release(keepCount int) {
	for _, address := range d.allocated[keepCount:] {
		d.runStep("freeing memory", func() error { return cu.MemFree(address) })
	}
	d.allocated = d.allocated[:keepCount]
}

// freeBytes returns the free GPU memory.
func (d *Device) freeBytes() int {
	var free int64
	d.runStep("counting free memory", func() (err error) {
		free, _, err = cu.MemInfo()
		return err
	})
	return int(free)
}

// addressOf returns the address of an element.
func (b deviceBuffer[T]) addressOf(index int) kernelArgument {
	return kernelArgument(b.address) + kernelArgument(byteSize[T](index))
}

// sliceFrom returns the part of the buffer that starts at index.
func (b deviceBuffer[T]) sliceFrom(index int) deviceBuffer[T] {
	return deviceBuffer[T]{b.device, cu.DevicePtr(b.addressOf(index))}
}

func (b deviceBuffer[T]) write(values []T) {
	b.device.runStep("copying to the GPU", func() error {
		return cu.MemcpyHtoD(b.address, unsafe.Pointer(unsafe.SliceData(values)), byteSize[T](len(values)))
	})
}

func (b deviceBuffer[T]) read(dst []T) {
	b.device.runStep("copying from the GPU", func() error {
		return cu.MemcpyDtoH(unsafe.Pointer(unsafe.SliceData(dst)), b.address, byteSize[T](len(dst)))
	})
}

func (b deviceBuffer[T]) clear(length int) {
	b.device.runStep("clearing memory", func() error { return cu.MemsetD8(b.address, 0, byteSize[T](length)) })
}
