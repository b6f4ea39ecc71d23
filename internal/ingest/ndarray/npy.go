package ndarray

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// The header is parsed here because npyio allocates whatever length a file declares, and panics on a corrupt header.

var npyMagic = []byte("\x93NUMPY")

var (
	npyDescrPattern   = raw.LazyRegexp(`'descr':\s*(?:'([<>|=])(\w)(\d{0,8})[^']*'|\[)`)
	npyFortranPattern = raw.LazyRegexp(`'fortran_order':\s*(True|False)`)
	npyShapePattern   = raw.LazyRegexp(`'shape':\s*\(([\d\s,L]*)\)`)

	errNPYHeader = raw.NewCorruptFileError(errors.New("its .npy header cannot be read"))
)

const maxNPYHeaderSize = 1 << 20

func openNPY(s *raw.Stream) (*Reader, error) {
	header, err := readNPYHeader(s)
	if err != nil {
		return nil, err
	}
	descr, fortran, shape := npyDescrPattern().FindStringSubmatch(header), npyFortranPattern().FindStringSubmatch(header), npyShapePattern().FindStringSubmatch(header)
	if descr == nil || fortran == nil || shape == nil {
		return nil, errNPYHeader
	}
	a := &Reader{Stream: s, isFortranOrder: fortran[1] == "True"}
	if a.dtype, err = parseNPYType(descr[1], descr[2], descr[3]); err != nil {
		return nil, err
	}
	// Python 2 wrote lengths as 28L.
	for field := range strings.FieldsFuncSeq(shape[1], func(r rune) bool { return r < '0' || r > '9' }) {
		length, err := strconv.Atoi(field)
		if err != nil {
			return nil, errNPYHeader
		}
		a.shape = append(a.shape, length)
	}
	return a, a.validateShape()
}

// readNPYHeader returns the Python dictionary literal that follows the magic number, the version and the header length.
func readNPYHeader(s *raw.Stream) (string, error) {
	var prefix [8]byte
	if err := s.ReadFull(prefix[:]); err != nil {
		return "", err
	}
	var length [4]byte
	lengthSize := len(length)
	if version := prefix[len(npyMagic)]; version == 1 {
		lengthSize = 2
	}
	if err := s.ReadFull(length[:lengthSize]); err != nil {
		return "", err
	}
	size := binary.LittleEndian.Uint32(length[:])
	if size > maxNPYHeaderSize {
		return "", errNPYHeader
	}
	header := make([]byte, size)
	err := s.ReadFull(header)
	return string(header), err
}

var npySizes = map[dtypeKind][]int{kindBool: {1}, kindInt: {1, 2, 4, 8}, kindUint: {1, 2, 4, 8}, kindFloat: {2, 4, 8}}

// parseNPYType parses the three parts of a dtype string such as "<f8". They are empty for a structured dtype.
func parseNPYType(order, letter, count string) (dtype, error) {
	switch letter {
	case "":
		return dtype{}, errors.New("the array has named fields: save it as CSV, or as a plain array of numbers")
	case "O":
		return dtype{}, errors.New("the array contains pickled Python objects, which are never loaded: convert it with astype(float) or astype(str)")
	case "c":
		return dtype{}, errors.New("the array contains complex numbers: save their real and imaginary parts as columns")
	}
	size, err := strconv.Atoi(count)
	t := dtype{dtypeKind(letter[0]), size, order == ">"}
	if err != nil || size == 0 || !t.isText() && !slices.Contains(npySizes[t.kind], size) {
		return dtype{}, fmt.Errorf("the array has the unsupported dtype %s%s: convert it with astype(float)", letter, count)
	}
	if t.kind == kindUnicode {
		t.size *= 4
	}
	return t, nil
}
