package repo

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"github.com/jackc/pgx/v5/pgtype"
)

// The binary format of a one-dimensional array is a header of five 32-bit integers (dimension count, NULL flag, element type,
// length and lower bound), and then each element's size and big-endian bits.
const (
	arrayHeaderBytes = 20
	elementSizeBytes = 4
)

type arrayElement interface{ int32 | float32 | float64 }

// registerArrayCodecs replaces pgx's codecs for the arrays that have an element for every row, such as scores. Those codecs box
// each element in an interface.
func registerArrayCodecs(types *pgtype.Map) {
	registerArrayCodec[int32](types, pgtype.Int4ArrayOID, pgtype.Int4OID)
	registerArrayCodec[float32](types, pgtype.Float4ArrayOID, pgtype.Float4OID)
	registerArrayCodec[float64](types, pgtype.Float8ArrayOID, pgtype.Float8OID)
}

func registerArrayCodec[T arrayElement](types *pgtype.Map, arrayOID, elementOID uint32) {
	original, _ := types.TypeForOID(arrayOID) // a built-in type
	types.RegisterType(&pgtype.Type{Name: original.Name, OID: arrayOID, Codec: arrayCodec[T]{original.Codec, elementOID}})
}

// An arrayCodec converts between []T and the binary format. It delegates every other conversion to the embedded codec.
type arrayCodec[T arrayElement] struct {
	pgtype.Codec
	elementOID uint32
}

// PlanEncode implements pgtype.Codec.
func (c arrayCodec[T]) PlanEncode(types *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, isSlice := value.([]T); isSlice && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.Codec.PlanEncode(types, oid, format, value)
}

// Encode implements pgtype.EncodePlan. pgx encodes a nil slice as NULL without calling it.
func (c arrayCodec[T]) Encode(value any, buffer []byte) ([]byte, error) {
	values, _ := value.([]T)
	size := int(unsafe.Sizeof(T(0)))
	buffer = slices.Grow(buffer, arrayHeaderBytes+len(values)*(elementSizeBytes+size))
	for _, field := range [...]uint32{1, 0, c.elementOID, uint32(len(values)), 1} {
		buffer = binary.BigEndian.AppendUint32(buffer, field)
	}
	for i := range values {
		if buffer = binary.BigEndian.AppendUint32(buffer, uint32(size)); size == 4 {
			buffer = binary.BigEndian.AppendUint32(buffer, *(*uint32)(unsafe.Pointer(&values[i])))
		} else {
			buffer = binary.BigEndian.AppendUint64(buffer, *(*uint64)(unsafe.Pointer(&values[i])))
		}
	}
	return buffer, nil
}

// PlanScan implements pgtype.Codec.
func (c arrayCodec[T]) PlanScan(types *pgtype.Map, oid uint32, format int16, target any) pgtype.ScanPlan {
	if _, isSlice := target.(*[]T); isSlice && format == pgtype.BinaryFormatCode {
		return arrayScanPlan[T]{c.Codec.PlanScan(types, oid, format, new(pgtype.FlatArray[T]))}
	}
	return c.Codec.PlanScan(types, oid, format, target)
}

// An arrayScanPlan decodes a one-dimensional array without NULL elements, and delegates any other value to fallback.
type arrayScanPlan[T arrayElement] struct{ fallback pgtype.ScanPlan }

// Scan implements pgtype.ScanPlan.
func (p arrayScanPlan[T]) Scan(encoded []byte, target any) error {
	dst, _ := target.(*[]T)
	const oneDimensionWithoutNulls = 1 << 32
	if len(encoded) < arrayHeaderBytes || binary.BigEndian.Uint64(encoded) != oneDimensionWithoutNulls {
		return p.fallback.Scan(encoded, (*pgtype.FlatArray[T])(dst))
	}
	size, elements := int(unsafe.Sizeof(T(0))), encoded[arrayHeaderBytes:]
	values := make([]T, len(elements)/(elementSizeBytes+size))
	for i := range values {
		if bits := elements[i*(elementSizeBytes+size)+elementSizeBytes:]; size == 4 {
			*(*uint32)(unsafe.Pointer(&values[i])) = binary.BigEndian.Uint32(bits)
		} else {
			*(*uint64)(unsafe.Pointer(&values[i])) = binary.BigEndian.Uint64(bits)
		}
	}
	*dst = values
	return nil
}
