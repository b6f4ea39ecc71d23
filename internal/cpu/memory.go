package cpu

import "unsafe"

const (
	cacheLineBytes = 64
	// l2CacheBudget is the working set, in bytes, that a loop can expect to stay in a core's private cache.
	l2CacheBudget = 400 << 10
)

// newAlignedSlice returns a slice that starts on a cache line, so that no vector load straddles two.
func newAlignedSlice[T element](length int) []T {
	values := make([]T, length+cacheLineBytes/sizeOf[T]())
	skip := int(-uintptr(unsafe.Pointer(&values[0]))%cacheLineBytes) / sizeOf[T]()
	return values[skip:][:length:length]
}

// ensureLength returns the first length elements of buffer, which it reallocates if that is too short.
func ensureLength[T element](buffer *[]T, length int) []T {
	if len(*buffer) < length {
		*buffer = newAlignedSlice[T](length)
	}
	return (*buffer)[:length]
}

func bytesOf[T element](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), sizeOf[T]()*len(values))
}

func sizeOf[T element]() int { return int(unsafe.Sizeof(T(0))) }

func divideRoundingUp(n, divisor int) int { return (n + divisor - 1) / divisor }

func roundUp(n, multiple int) int { return divideRoundingUp(n, multiple) * multiple }
