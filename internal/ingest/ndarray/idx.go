package ndarray

import (
	"encoding/binary"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// idxTypes maps the third byte of an IDX file to its element type.
var idxTypes = map[byte]dtype{
	0x08: {kindUint, 1, true},
	0x09: {kindInt, 1, true},
	0x0B: {kindInt, 2, true},
	0x0C: {kindInt, 4, true},
	0x0D: {kindFloat, 4, true},
	0x0E: {kindFloat, 8, true},
}

func isIDX(prefix []byte) bool {
	return len(prefix) >= 4 && prefix[0] == 0 && prefix[1] == 0 && idxTypes[prefix[2]].size > 0
}

func openIDX(s *raw.Stream) (*Reader, error) {
	header := make([]byte, 4+4*int(s.Prefix[3]))
	if err := s.ReadFull(header); err != nil {
		return nil, err
	}
	a := &Reader{Stream: s, dtype: idxTypes[header[2]]}
	for lengths := header[4:]; len(lengths) > 0; lengths = lengths[4:] {
		a.shape = append(a.shape, int(binary.BigEndian.Uint32(lengths)))
	}
	return a, a.validateShape()
}
