package repo

import "unsafe"

// A binaryNumber is a type whose slices are stored as bytea, in the byte order of the supported processors, which is little-endian.
type binaryNumber interface{ int32 | float32 | float64 }

// viewAsBytes returns the memory of values, without copying it.
func viewAsBytes[T binaryNumber](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

// decodeBinary is the inverse of viewAsBytes. It copies encoded, which may not be aligned.
func decodeBinary[T binaryNumber](encoded []byte) []T {
	values := make([]T, len(encoded)/int(unsafe.Sizeof(T(0))))
	copy(viewAsBytes(values), encoded)
	return values
}
