package parquet

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"math/big"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding"
	"github.com/parquet-go/parquet-go/format"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// valueDecoder converts the values of a column to text and to numbers.
type valueDecoder struct {
	formatText   func(parquet.Value) string  // may share the value's memory
	decodeNumber func(parquet.Value) float64 // nil for a non-numeric type
	precision    matrix.Precision            // the precision that holds the numbers
	columnType   raw.ColumnType

	// convertNumbers is decodeNumber for all non-null values of a page. It is nil unless the physical values are the numbers.
	convertNumbers func(dst []float64, data encoding.Values) (count int)
}

func newValueDecoder(t parquet.Type) valueDecoder {
	if converted := t.ConvertedType(); converted != nil && *converted == deprecated.Interval {
		return newSecondsDecoder(convertInterval)
	}
	if logical := t.LogicalType(); logical != nil {
		switch logical := logical.Value.(type) {
		case *format.StringType:
			return valueDecoder{formatText: decodeString, columnType: raw.TypeString}
		case *format.EnumType:
			return valueDecoder{formatText: decodeString, columnType: raw.TypeCategory}
		case *format.JsonType:
			return valueDecoder{formatText: decodeString}
		case *format.DateType:
			return newTimeDecoder(time.DateOnly, func(v parquet.Value) time.Time { return time.Unix(0, 0).UTC().AddDate(0, 0, int(v.Int32())) })
		case *format.TimeType:
			return newTimeDecoder("15:04:05.999999999", newEpochConverter(logical.Unit))
		case *format.TimestampType:
			return newTimeDecoder(timestampLayout, newEpochConverter(logical.Unit))
		case *format.DecimalType:
			return newDecimalDecoder(int(logical.Scale))
		case *format.Float16Type:
			return newFloatDecoder(32, func(v parquet.Value) float64 {
				return raw.DecodeFloat16(uint64(binary.LittleEndian.Uint16(v.ByteArray())))
			})
		case *format.UUIDType:
			return valueDecoder{formatText: func(v parquet.Value) string { return hex.EncodeToString(v.ByteArray()) }, columnType: raw.TypeString}
		case *format.IntType:
			if !logical.IsSigned {
				return newUnsignedDecoder(t.Kind())
			}
		}
	}
	switch t.Kind() {
	case parquet.Boolean:
		return valueDecoder{formatText: func(v parquet.Value) string { return strconv.FormatBool(v.Boolean()) }}
	case parquet.Int32, parquet.Int64:
		return valueDecoder{
			formatText:   func(v parquet.Value) string { return strconv.FormatInt(decodeInteger(v), 10) },
			decodeNumber: func(v parquet.Value) float64 { return float64(decodeInteger(v)) }, precision: matrix.Float64, convertNumbers: convertPlainNumbers,
		}
	case parquet.Int96:
		return newTimeDecoder(timestampLayout, decodeInt96Time)
	case parquet.Float:
		return newPlainFloatDecoder(32, func(v parquet.Value) float64 { return float64(v.Float()) })
	case parquet.Double:
		return newPlainFloatDecoder(64, parquet.Value.Double)
	default:
		return valueDecoder{formatText: formatBinary, columnType: raw.TypeString}
	}
}

func decodeString(v parquet.Value) string { return raw.UnsafeString(v.ByteArray()) }

// formatBinary returns UTF-8 as it is, since old writers do not annotate strings, a digest in hexadecimal, and a summary of other bytes.
func formatBinary(v parquet.Value) string {
	const maxDigestSize = 64
	switch content := v.ByteArray(); {
	case utf8.Valid(content) && bytes.IndexByte(content, 0) < 0:
		return raw.UnsafeString(content)
	case len(content) <= maxDigestSize:
		return hex.EncodeToString(content)
	default:
		return fmt.Sprintf("%d bytes, CRC-32 %08x", len(content), crc32.ChecksumIEEE(content))
	}
}

// newDurationDecoder reads 64-bit counts of unit. fastparquet stores a duration as a time of day, whose own unit then applies.
func newDurationDecoder(t parquet.Type, unit time.Duration) valueDecoder {
	if logical := t.LogicalType(); logical != nil {
		if timeOfDay, ok := logical.Value.(*format.TimeType); ok {
			unit = timeOfDay.Unit.Value.Duration()
		}
	}
	unitsPerSecond := float64(time.Second / unit)
	return newSecondsDecoder(func(v parquet.Value) float64 { return float64(v.Int64()) / unitsPerSecond })
}

func newSecondsDecoder(seconds func(parquet.Value) float64) valueDecoder {
	t := newFloatDecoder(64, seconds)
	t.columnType = raw.TypeDuration
	return t
}

// convertInterval returns an INTERVAL's months, days and milliseconds in seconds.
// A year is 365.25 days and a month 30, as in PostgreSQL.
func convertInterval(v parquet.Value) float64 {
	content := v.ByteArray()
	months, days, milliseconds := binary.LittleEndian.Uint32(content), binary.LittleEndian.Uint32(content[4:]), binary.LittleEndian.Uint32(content[8:])
	return (365.25*float64(months/12)+30*float64(months%12)+float64(days))*raw.SecondsPerDay + float64(milliseconds)/1000
}

func decodeInteger(v parquet.Value) int64 {
	if v.Kind() == parquet.Int32 {
		return int64(v.Int32())
	}
	return v.Int64()
}

func newUnsignedDecoder(kind parquet.Kind) valueDecoder {
	value := parquet.Value.Uint64
	if kind == parquet.Int32 {
		value = func(v parquet.Value) uint64 { return uint64(v.Uint32()) }
	}
	return valueDecoder{
		formatText:   func(v parquet.Value) string { return strconv.FormatUint(value(v), 10) },
		decodeNumber: func(v parquet.Value) float64 { return float64(value(v)) }, precision: matrix.Float64,
	}
}

func newFloatDecoder(bits int, number func(parquet.Value) float64) valueDecoder {
	t := valueDecoder{formatText: func(v parquet.Value) string { return dataset.FormatNumber(number(v), bits) }, decodeNumber: number, precision: matrix.Float64}
	if bits == 32 {
		t.precision = matrix.Float32
	}
	return t
}

func newPlainFloatDecoder(bits int, number func(parquet.Value) float64) valueDecoder {
	t := newFloatDecoder(bits, number)
	t.convertNumbers = convertPlainNumbers
	return t
}

// newDecimalDecoder reads an integer, perhaps of many big-endian bytes, with scale digits after its point.
func newDecimalDecoder(scale int) valueDecoder {
	return newFloatDecoder(64, func(v parquet.Value) float64 {
		digits := big.NewInt(decodeInteger(v))
		if v.Kind() != parquet.Int32 && v.Kind() != parquet.Int64 {
			content := v.ByteArray()
			if digits.SetBytes(content); len(content) > 0 && content[0] >= 0x80 {
				digits.Sub(digits, new(big.Int).Lsh(big.NewInt(1), uint(8*len(content))))
			}
		}
		value, _ := raw.ParseNumber(digits.String()+"e"+strconv.Itoa(-scale), '.')
		return value
	})
}

const timestampLayout = "2006-01-02 15:04:05.999999999"

func newTimeDecoder(layout string, value func(parquet.Value) time.Time) valueDecoder {
	return valueDecoder{formatText: func(v parquet.Value) string { return value(v).UTC().Format(layout) }, columnType: raw.TypeTime}
}

func newEpochConverter(unit format.TimeUnit) func(parquet.Value) time.Time {
	tick := unit.Value.Duration()
	perSecond := int64(time.Second / tick)
	return func(v parquet.Value) time.Time {
		return time.Unix(decodeInteger(v)/perSecond, decodeInteger(v)%perSecond*int64(tick))
	}
}

// decodeInt96Time decodes Spark's INT96 timestamp: a Julian day and the nanoseconds within it.
func decodeInt96Time(v parquet.Value) time.Time {
	const epoch = 2_440_588
	words := v.Int96()
	return time.Unix((int64(words[2])-epoch)*raw.SecondsPerDay, int64(words[1])<<32|int64(words[0]))
}
