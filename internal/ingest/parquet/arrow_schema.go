package parquet

import (
	"encoding/base64"
	"strings"
	"time"

	flatbuffers "github.com/google/flatbuffers/go"
	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// The vtable offsets and enum values of Arrow's Message.fbs and Schema.fbs.
const (
	arrowMessageHeader   = 8
	arrowSchemaFields    = 6
	arrowFieldName       = 4
	arrowFieldTypeID     = 8
	arrowFieldType       = 10
	arrowFieldDictionary = 12
	arrowFieldChildren   = 14
	arrowDurationUnit    = 4

	arrowTypeStruct      = 13
	arrowTypeDuration    = 18
	arrowUnitMillisecond = 1
)

var arrowTimeUnits = [...]time.Duration{time.Second, time.Millisecond, time.Microsecond, time.Nanosecond}

// addArrowSchema records the dictionary and duration fields of a base64-encoded IPC schema message.
// It panics on a corrupt message, as flatbuffers does.
func (m *footerMetadata) addArrowSchema(encoded string, root *parquet.Column) error {
	content, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return err
	}
	// The message follows its 32-bit length and, since Arrow 0.15, a continuation marker.
	content = []byte(strings.TrimPrefix(string(content), "\xff\xff\xff\xff"))[4:]
	message := flatbuffers.Table{Bytes: content, Pos: flatbuffers.GetUOffsetT(content)}
	m.addArrowFields(readSubtable(message, arrowMessageHeader), arrowSchemaFields, root)
	return nil
}

// addArrowFields walks a vector of fields in step with the children of a Parquet group, which bounds the recursion.
func (m *footerMetadata) addArrowFields(parent flatbuffers.Table, slot flatbuffers.VOffsetT, group *parquet.Column) {
	offset := flatbuffers.UOffsetT(parent.Offset(slot))
	if offset == 0 || parent.VectorLen(offset) != len(group.Columns()) {
		return
	}
	for i, c := range group.Columns() {
		field := flatbuffers.Table{Bytes: parent.Bytes, Pos: parent.Indirect(parent.Vector(offset) + flatbuffers.UOffsetT(i*flatbuffers.SizeUOffsetT))}
		if field.String(field.Pos+flatbuffers.UOffsetT(field.Offset(arrowFieldName))) != c.Name() {
			continue
		}
		path := strings.Join(c.Path(), ".")
		if field.Offset(arrowFieldDictionary) != 0 {
			m.types[path] = raw.TypeCategory
		}
		switch field.GetByteSlot(arrowFieldTypeID, 0) {
		case arrowTypeStruct:
			m.addArrowFields(field, arrowFieldChildren, c)
		case arrowTypeDuration:
			duration := readSubtable(field, arrowFieldType)
			m.durationUnits[path] = arrowTimeUnits[duration.GetInt16Slot(arrowDurationUnit, arrowUnitMillisecond)]
		}
	}
}

func readSubtable(parent flatbuffers.Table, slot flatbuffers.VOffsetT) (child flatbuffers.Table) {
	parent.Union(&child, flatbuffers.UOffsetT(parent.Offset(slot)))
	return child
}
