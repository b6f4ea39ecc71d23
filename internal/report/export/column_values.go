package export

import (
	"encoding/json/jsontext"
	"math"
	"strconv"
	"strings"
	"unsafe"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/spreadsheet"
)

// columnValues are the values of one column, each of which may be missing.
type columnValues interface {
	// appendText appends the value at row in CSV or JSON syntax.
	appendText(line []byte, row int, format Format) []byte
	parquetType() parquet.Node
	// parquetValue returns the value at row, or a null if it is missing.
	parquetValue(row int) parquet.Value
}

func appendMissing(line []byte, format Format) []byte {
	if format == JSON {
		return append(line, "null"...)
	}
	return line
}

// requiredValues wraps values that are never missing. A required Parquet column is faster to write and to read.
type requiredValues struct{ columnValues }

// intValues are non-negative integers. A negative value, such as missingInt, is missing.
type intValues[T int | int32 | int64 | uint8] []T

const missingInt = -1

func (v intValues[T]) appendText(line []byte, row int, format Format) []byte {
	if v[row] < 0 {
		return appendMissing(line, format)
	}
	return strconv.AppendInt(line, int64(v[row]), 10)
}

func (intValues[T]) parquetType() parquet.Node {
	return parquet.Int(64)
}

func (v intValues[T]) parquetValue(row int) parquet.Value {
	if v[row] < 0 {
		return parquet.NullValue()
	}
	return parquet.Int64Value(int64(v[row]))
}

// floatValues are written with full precision. NaN is missing.
type floatValues[T float32 | float64] []T

func (floatValues[T]) bits() int { return 8 * int(unsafe.Sizeof(T(0))) }

func (f floatValues[T]) appendText(line []byte, row int, format Format) []byte {
	if v := float64(f[row]); math.IsNaN(v) || format == JSON && math.IsInf(v, 0) {
		return appendMissing(line, format)
	}
	return spreadsheet.AppendNumber(line, float64(f[row]), f.bits())
}

func (f floatValues[T]) parquetType() parquet.Node {
	if f.bits() == 32 {
		return parquet.Leaf(parquet.FloatType)
	}
	return parquet.Leaf(parquet.DoubleType)
}

func (f floatValues[T]) parquetValue(row int) parquet.Value {
	switch {
	case math.IsNaN(float64(f[row])):
		return parquet.NullValue()
	case f.bits() == 32:
		return parquet.FloatValue(float32(f[row]))
	}
	return parquet.DoubleValue(float64(f[row]))
}

type boolValues []bool

func (v boolValues) appendText(line []byte, row int, _ Format) []byte {
	return strconv.AppendBool(line, v[row])
}
func (boolValues) parquetType() parquet.Node            { return parquet.Leaf(parquet.BooleanType) }
func (v boolValues) parquetValue(row int) parquet.Value { return parquet.BooleanValue(v[row]) }

// stringValues are missing where they are empty. JSON and Parquet require UTF-8, so invalid bytes become U+FFFD in those
// formats.
type stringValues []string

func (v stringValues) appendText(line []byte, row int, format Format) []byte {
	switch {
	case v[row] == "":
		return appendMissing(line, format)
	case format == CSV:
		return spreadsheet.AppendField(line, v[row])
	}
	return appendQuoted(line, v[row])
}

func appendQuoted(line []byte, text string) []byte {
	line, _ = jsontext.AppendQuote(line, text) // the error only reports that invalid bytes were replaced
	return line
}

func (stringValues) parquetType() parquet.Node {
	return parquet.Encoded(parquet.String(), &parquet.Plain)
}

func (v stringValues) parquetValue(row int) parquet.Value {
	if v[row] == "" {
		return parquet.NullValue()
	}
	text := strings.ToValidUTF8(v[row], "\uFFFD")
	return parquet.ByteArrayValue(unsafe.Slice(unsafe.StringData(text), len(text))) // the writer does not modify the bytes
}

// vectorValues are the rows of a matrix in row-major order. Each row is a list in JSON and Parquet, and one column per element
// in CSV.
type vectorValues struct {
	columnValues
	width int
}

func newVectorValues(m matrix.Matrix) vectorValues {
	switch m.Precision() {
	case matrix.Uint8:
		return vectorValues{intValues[uint8](m.Uint8), m.Width}
	case matrix.Float32:
		return vectorValues{floatValues[float32](m.Float32), m.Width}
	default:
		return vectorValues{floatValues[float64](m.Float64), m.Width}
	}
}

func (v vectorValues) appendText(line []byte, row int, format Format) []byte {
	if format == JSON {
		line = append(line, '[')
	}
	for i := range v.width {
		line = append(v.columnValues.appendText(line, row*v.width+i, format), ',')
	}
	if line = line[:len(line)-1]; format == JSON {
		line = append(line, ']')
	}
	return line
}

func (v vectorValues) parquetType() parquet.Node {
	return parquet.List(parquet.Optional(v.columnValues.parquetType()))
}

func mapInts[T any](items []T, get func(T) int) columnValues {
	return intValues[int](slice.Map(items, get))
}
func mapFloats[T any](items []T, get func(T) float64) columnValues {
	return floatValues[float64](slice.Map(items, get))
}
func mapStrings[T any](items []T, get func(T) string) columnValues {
	return stringValues(slice.Map(items, get))
}
