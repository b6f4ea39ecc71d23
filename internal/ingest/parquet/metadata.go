package parquet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/valyala/fastjson"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// A rangeIndex is a named pandas RangeIndex, which is stored in the metadata and not as a column.
type rangeIndex struct {
	name        string
	start, step int64
}

// footerMetadata holds what writers record in the footer's key-value metadata because Parquet has no type for it.
// The keys are dotted column paths.
type footerMetadata struct {
	types         map[string]raw.ColumnType
	durationUnits map[string]time.Duration
	rangeIndex    rangeIndex // the name is "" if there is none
}

func readFooterMetadata(file *parquet.File) (*footerMetadata, error) {
	m := &footerMetadata{types: map[string]raw.ColumnType{}, durationUnits: map[string]time.Duration{}}
	if encoded, found := file.Lookup("ARROW:schema"); found {
		if err := m.addArrowSchema(encoded, file.Root()); err != nil {
			return nil, fmt.Errorf("ARROW:schema metadata: %w", err)
		}
	}
	if encoded, found := file.Lookup("huggingface"); found {
		if err := m.addHuggingFace(encoded); err != nil {
			return nil, fmt.Errorf("huggingface metadata: %w", err)
		}
	}
	if encoded, found := file.Lookup("pandas"); found {
		if err := m.addPandas(encoded, file.NumRows()); err != nil {
			return nil, fmt.Errorf("pandas metadata: %w", err)
		}
	}
	return m, nil
}

// addHuggingFace declares each ClassLabel, which is stored as an integer, a category.
func (m *footerMetadata) addHuggingFace(encoded string) error {
	document, err := fastjson.Parse(encoded)
	if err != nil {
		return err
	}
	document.GetObject("info", "features").Visit(func(name []byte, feature *fastjson.Value) {
		if string(feature.GetStringBytes("_type")) == "ClassLabel" {
			m.types[string(name)] = raw.TypeCategory
		}
	})
	return nil
}

var timedeltaUnits = map[string]time.Duration{
	"timedelta64[s]": time.Second, "timedelta64[ms]": time.Millisecond, "timedelta64[us]": time.Microsecond, "timedelta64[ns]": time.Nanosecond,
}

func (m *footerMetadata) addPandas(encoded string, rowCount int64) error {
	document, err := fastjson.Parse(encoded)
	if err != nil {
		return err
	}
	for _, c := range document.GetArray("columns") {
		name, dtype := string(c.GetStringBytes("field_name")), string(c.GetStringBytes("numpy_type"))
		switch {
		case string(c.GetStringBytes("pandas_type")) == "categorical":
			m.types[name] = raw.TypeCategory
		case strings.HasPrefix(dtype, "period["):
			m.types[name] = raw.TypeTime
		case m.durationUnits[name] == 0: // the Arrow schema has the unit as stored, if the column was cast
			m.durationUnits[name] = timedeltaUnits[dtype]
		}
	}
	for _, index := range document.GetArray("index_columns") {
		if index.Type() == fastjson.TypeString {
			name := string(index.GetStringBytes())
			if m.types[name] = raw.TypeIndex; infer.IndexLevelPattern().MatchString(name) {
				m.types[name] = raw.TypeString // an unnamed index does not take precedence over other identifiers
			}
			continue
		}
		// A filtered or partitioned table keeps the range of the original, which then has another length.
		start, stop, step := index.GetInt64("start"), index.GetInt64("stop"), index.GetInt64("step")
		if overshoot := start + rowCount*step - stop; step > 0 && 0 <= overshoot && overshoot < step || step < 0 && step < overshoot && overshoot <= 0 {
			m.rangeIndex = rangeIndex{strings.TrimSpace(string(index.GetStringBytes("name"))), start, step}
		}
	}
	return nil
}

// applyTo gives a leaf the type that the metadata declares for it, or for the struct that it is a field of.
func (m *footerMetadata) applyTo(l *leafColumn) {
	if l.MaxRepetitionLevel() > 0 {
		return
	}
	path := strings.Join(l.Path(), ".")
	if unit := m.durationUnits[path]; unit != 0 && l.Type().Kind() == parquet.Int64 {
		l.valueDecoder = newDurationDecoder(l.Type(), unit)
	}
	for _, name := range []string{l.Path()[0], path} {
		if declared, found := m.types[name]; found {
			l.columnType = declared
		}
	}
}

// appendTo adds the index to d as a column, unless it has no name or a column has that name.
func (r rangeIndex) appendTo(d *raw.Table) {
	if r.name == "" || d.FindColumn(r.name) >= 0 {
		return
	}
	cells := make([]string, d.RowCount)
	for row := range cells {
		cells[row] = strconv.FormatInt(r.start+int64(row)*r.step, 10)
	}
	d.Columns = slices.Insert(d.Columns, 0, dataset.Column{Name: r.name, Text: cells})
	d.DeclareType(r.name, raw.TypeIndex)
}
