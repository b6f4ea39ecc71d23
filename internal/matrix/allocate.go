package matrix

import "unsafe"

// minHugePageBytes is the smallest allocation that always contains an aligned huge page of 2 MiB.
const minHugePageBytes = 4 << 20

// Allocate returns a slice of zero values that the caller will fill completely. A large one is backed by huge pages where the
// operating system has them, since filling it would otherwise spend most of its time in page faults.
func Allocate[T uint8 | float32 | float64 | string](length int) []T {
	values := make([]T, length)
	if size := length * int(unsafe.Sizeof(*new(T))); size >= minHugePageBytes {
		adviseHugePages(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), size))
	}
	return values
}
