package ndarray

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A dtypeKind is a family of element types, by NumPy's letter for it.
type dtypeKind byte

const (
	kindBool    dtypeKind = 'b'
	kindInt     dtypeKind = 'i'
	kindUint    dtypeKind = 'u'
	kindFloat   dtypeKind = 'f'
	kindUnicode dtypeKind = 'U'
	kindBytes   dtypeKind = 'S'
)

// A dtype is the type of an array's elements.
type dtype struct {
	kind      dtypeKind
	size      int // in bytes
	bigEndian bool
}

func (t dtype) isText() bool { return t.kind == kindUnicode || t.kind == kindBytes }

// precision returns the narrowest type that holds t's values. Only uint8 stays 8-bit, because 8-bit values are interpreted as
// pixels.
func (t dtype) precision() matrix.Precision {
	switch {
	case t.kind == kindUint && t.size == 1:
		return matrix.Uint8
	case t.size <= 2 || t.kind == kindFloat && t.size == 4:
		return matrix.Float32
	default:
		return matrix.Float64
	}
}

// isNative reports whether the elements have the memory layout of a matrix.Matrix.
func (t dtype) isNative() bool {
	return t.precision() == matrix.Uint8 || t.kind == kindFloat && t.size >= 4 && !t.bigEndian
}

// decodeBits returns an element of up to 8 bytes as a uint64.
func (t dtype) decodeBits(element []byte) uint64 {
	var word [8]byte
	if t.bigEndian {
		copy(word[8-len(element):], element)
		return binary.BigEndian.Uint64(word[:])
	}
	copy(word[:], element)
	return binary.LittleEndian.Uint64(word[:])
}

func (t dtype) signExtend(bits uint64) int64 {
	unusedBits := 64 - 8*t.size
	return int64(bits<<unusedBits) >> unusedBits
}

// decodeNumber returns an element's value, and whether a float64 holds it exactly.
func (t dtype) decodeNumber(element []byte) (value float64, exact bool) {
	switch bits := t.decodeBits(element); {
	case t.kind == kindInt:
		value = float64(t.signExtend(bits))
		return value, value < 1<<63 && int64(value) == t.signExtend(bits)
	case t.kind != kindFloat:
		value = float64(bits)
		return value, value < 1<<64 && uint64(value) == bits
	case t.size == 2:
		return raw.DecodeFloat16(bits), true
	case t.size == 4:
		return float64(math.Float32frombits(uint32(bits))), true
	default:
		return math.Float64frombits(bits), true
	}
}

// formatElement formats an element as a label or an identifier.
func (t dtype) formatElement(element []byte) string {
	switch t.kind {
	case kindBytes:
		return strings.ToValidUTF8(strings.ReplaceAll(string(element), "\x00", ""), "\uFFFD")
	case kindUnicode:
		var text strings.Builder
		for ; len(element) > 0; element = element[4:] {
			if char := rune(t.decodeBits(element[:4])); char != 0 {
				text.WriteRune(char)
			}
		}
		return text.String()
	case kindBool:
		return fmt.Sprint(element[0] != 0)
	case kindInt:
		return strconv.FormatInt(t.signExtend(t.decodeBits(element)), 10)
	case kindUint:
		return strconv.FormatUint(t.decodeBits(element), 10)
	default:
		value, _ := t.decodeNumber(element)
		return strconv.FormatFloat(value, 'f', -1, max(32, 8*t.size))
	}
}
