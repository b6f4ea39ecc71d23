// Package jsonl reads JSON Lines.
package jsonl

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/valyala/fastjson"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// parserPool uses fastjson because it accepts the NaN that Python writes, which encoding/json and jsontext reject.
var parserPool fastjson.ParserPool

// StartPattern matches text that starts with a JSON object, or with an array of objects or arrays.
var StartPattern = raw.LazyRegexp(`^\s*(\{\s*["}]|\[\s*[\[{])`)

const formatHint = `write an object a line, as pandas' to_json(orient="records", lines=True) does`

// fieldSummary describes all values under one key. The key of a nested object's field is "outer.inner".
type fieldSummary struct {
	name       string
	needsText  bool // a value was neither a number nor missing, or may lose digits as a number
	listLength int  // length of the first list of numbers
	kinds      valueKinds
}

// valueKinds is a set of the kinds of value that a field has.
type valueKinds uint8

const (
	kindNumber valueKinds = 1 << iota // other than NaN, which Python writes for a missing value of any type
	kindString
	kindQuotedNumber
	kindSparseVector
)

// inferTypes declares each field of strings and nulls a string. A file without any unquoted number,
// as converted from CSV, does not distinguish numbers from strings, so its quoted numbers remain undeclared.
func (f *fieldSet) inferTypes() []raw.ColumnType {
	hasNumbers := slices.ContainsFunc(f.all, func(field fieldSummary) bool { return field.kinds&kindNumber != 0 || field.listLength > 0 })
	return slice.Map(f.all, func(field fieldSummary) raw.ColumnType {
		if field.kinds&(kindString|kindNumber) == kindString && (hasNumbers || field.kinds&kindQuotedNumber == 0) {
			return raw.TypeString
		}
		return raw.TypeInferred
	})
}

// fieldSet holds the field summaries in order of first occurrence.
type fieldSet struct {
	all   []fieldSummary
	index map[string]int
}

func (f *fieldSet) add(field fieldSummary) error {
	i, known := f.index[field.name]
	if !known {
		if i = len(f.all); i == raw.MaxColumns {
			return raw.ErrTooManyColumns
		}
		if f.index == nil {
			f.index = map[string]int{}
		}
		f.all = append(f.all, fieldSummary{name: strings.Clone(field.name)})
		f.index[f.all[i].name] = i
	}
	f.all[i].needsText = f.all[i].needsText || field.needsText
	f.all[i].kinds |= field.kinds
	if f.all[i].listLength == 0 {
		f.all[i].listLength = field.listLength
	}
	return nil
}

// Read parses one JSON object per line. The first pass collects the columns, and the second fills them in place.
func Read(ctx context.Context, t *raw.TextFile, opts raw.Options) (*raw.Table, error) {
	spans := raw.SplitSpans(t.Blocks)
	found, firstRows, err := collectFields(ctx, t, spans)
	if err != nil {
		return nil, err
	}
	if firstRows[len(spans)] == 1 {
		if err := t.ParseSpans(ctx, spans, func(i int, content string) error { return forEachObject(spans[i], content, rejectWholeDocument) }); err != nil {
			return nil, err
		}
	}
	header, isList, isText := make([]string, len(found.all)), make([]bool, len(found.all)), make([]bool, len(found.all))
	types := found.inferTypes()
	for i, f := range found.all {
		if declared, ok := t.ColumnTypes[f.name]; ok {
			types[i] = declared
		}
		header[i], isList[i], isText[i] = f.name, f.listLength > 0, f.needsText || types[i].IsText()
	}
	d, listColumn, err := infer.NewTypedTable(firstRows[len(spans)], header, isList, isText, opts)
	if err != nil {
		return nil, err
	}
	for i, declared := range types {
		d.DeclareType(d.Columns[i].Name, declared)
	}
	if listColumn >= 0 && found.all[listColumn].kinds&kindSparseVector != 0 {
		if err := t.Budget.CheckExpansion(float64(d.RowCount)*float64(found.all[listColumn].listLength)*8, t.Size); err != nil {
			return nil, err
		}
	}
	if listColumn >= 0 {
		if err := d.AllocateEmbedding(found.all[listColumn].listLength, matrix.Float64, t.Budget); err != nil {
			return nil, err
		}
	}
	d.LineNumbers = make([]int, d.RowCount)
	if err := t.ParseSpans(ctx, spans, func(i int, content string) error {
		w := rowBuilder{Table: d, index: found.index, listColumn: listColumn, row: firstRows[i]}
		return forEachObject(spans[i], content, w.addRow)
	}); err != nil {
		return nil, err
	}
	return d.ClearListColumn(listColumn), nil
}

// rejectWholeDocument returns an error if a file's only object is a whole table: one object per column or row, or an array of
// rows.
func rejectWholeDocument(_ int, object *fastjson.Object) error {
	objectCount, hasRows := 0, false
	object.Visit(func(_ []byte, v *fastjson.Value) {
		if v.Type() == fastjson.TypeObject && !isSparkVector(v) {
			objectCount++
		}
		if items := v.GetArray(); len(items) > 0 {
			hasRows = hasRows || items[0].Type() == fastjson.TypeObject || items[0].Type() == fastjson.TypeArray
		}
	})
	if hasRows || objectCount > 0 && objectCount == object.Len() {
		return errors.New("the whole table is one JSON object: " + formatHint)
	}
	return nil
}

// collectFields returns the fields and the index of the first row of each span, followed by the total row count.
func collectFields(ctx context.Context, t *raw.TextFile, spans []raw.BlockSpan) (found fieldSet, firstRows []int, err error) {
	spanFields, firstRows := make([]fieldSet, len(spans)), make([]int, len(spans)+1)
	if err := t.ParseSpans(ctx, spans, func(i int, content string) error {
		var encoded []byte
		return forEachObject(spans[i], content, func(_ int, object *fastjson.Object) error {
			firstRows[i+1]++
			return forEachField(object, "", func(name string, v *fastjson.Value) error {
				field := fieldSummary{name: name, needsText: !isJSONNumber(v)}
				switch {
				case v.Type() == fastjson.TypeNumber:
					encoded = v.MarshalTo(encoded[:0])
					if field.needsText = isLongInteger(raw.UnsafeString(encoded)); !raw.IsMissing(raw.UnsafeString(encoded)) {
						field.kinds = kindNumber
					}
				case v.Type() == fastjson.TypeString:
					field.kinds = kindString
					if _, ok := raw.ParseNumber(raw.UnsafeString(v.GetStringBytes()), '.'); ok {
						field.kinds |= kindQuotedNumber
					}
				case isSparseVector(v):
					field.kinds, field.listLength = kindSparseVector, max(v.GetInt("size"), 0)
				}
				if items := getVectorItems(v); field.listLength == 0 && len(items) > 0 && (isJSONNumber(items[0]) || raw.IsNumber(raw.UnsafeString(items[0].GetStringBytes()))) {
					field.listLength = len(items)
				}
				return spanFields[i].add(field)
			})
		})
	}); err != nil {
		return fieldSet{}, nil, err
	}
	for i, fields := range spanFields {
		firstRows[i+1] += firstRows[i]
		for _, field := range fields.all {
			if err := found.add(field); err != nil {
				return fieldSet{}, nil, err
			}
		}
	}
	return found, firstRows, nil
}

func forEachObject(s raw.BlockSpan, content string, visit func(line int, object *fastjson.Object) error) error {
	parser := parserPool.Get()
	defer parserPool.Put(parser)
	return s.ForEachLine(content, func(number int, line string) error {
		v, err := parser.Parse(line)
		if err != nil && strings.Contains(line, "Infinity") {
			return errors.New("it has Infinity: replace that with a finite number or null")
		}
		if err != nil || v.Type() != fastjson.TypeObject {
			return fmt.Errorf("%s is not one JSON object: %s", raw.Quote(line), formatHint)
		}
		return visit(number, v.GetObject())
	})
}

func forEachField(object *fastjson.Object, prefix string, visit func(name string, v *fastjson.Value) error) (err error) {
	object.Visit(func(key []byte, v *fastjson.Value) {
		switch name := prefix + raw.UnsafeString(key); {
		case err != nil:
		case v.Type() == fastjson.TypeObject && !isSparkVector(v):
			err = forEachField(v.GetObject(), name+".", visit)
		default:
			err = visit(name, v)
		}
	})
	return err
}

// isJSONNumber reports whether v is a number or null.
func isJSONNumber(v *fastjson.Value) bool {
	return v.Type() == fastjson.TypeNumber || v.Type() == fastjson.TypeNull
}

// isLongInteger reports whether number has enough digits to need raw.IsRoundedInteger, without parsing it.
func isLongInteger(number string) bool {
	const safeDigits = 15
	return len(number) > safeDigits && !strings.Contains(number, ".")
}

// A rowBuilder fills the rows of one span.
type rowBuilder struct {
	*raw.Table
	index        map[string]int // column index by field name
	listColumn   int            // index of the embedding column, or -1
	row          int
	isSet        []bool // for each column, whether the current row has set it
	numbers      []float64
	spareNumbers []float64 // swapped with numbers to densify a sparse vector
	encoded      []byte
	cells        raw.StringArena
}

func (b *rowBuilder) addRow(line int, object *fastjson.Object) error {
	b.isSet, b.numbers = append(b.isSet[:0], make([]bool, len(b.Columns))...), b.numbers[:0]
	if err := forEachField(object, "", b.setField); err != nil {
		return err
	}
	for i, isSet := range b.isSet {
		if !isSet && b.Columns[i].Numbers != nil {
			b.Columns[i].Numbers[b.row] = math.NaN()
		}
	}
	b.LineNumbers[b.row] = line
	b.row++
	if b.listColumn < 0 {
		return nil
	}
	return b.SetEmbeddingRow(b.listColumn, b.row-1, b.numbers)
}

func (b *rowBuilder) setField(name string, v *fastjson.Value) (err error) {
	i := b.index[name]
	if b.isSet[i] {
		return fmt.Errorf("the key %s appears twice: rename one", raw.Quote(name))
	}
	b.isSet[i] = true
	switch c := &b.Columns[i]; {
	case i == b.listColumn:
		for _, item := range getVectorItems(v) {
			number, err := b.parseNumber(item)
			if err != nil {
				return err
			}
			b.numbers = append(b.numbers, number)
		}
		if isSparseVector(v) {
			return b.densify(v)
		}
	case c.Numbers != nil:
		c.Numbers[b.row], err = b.parseNumber(v)
	case v.Type() == fastjson.TypeString:
		c.Text[b.row] = b.cells.Store(raw.UnsafeString(v.GetStringBytes()))
	case v.Type() != fastjson.TypeNull:
		if b.encoded = v.MarshalTo(b.encoded[:0]); !raw.IsMissing(raw.UnsafeString(b.encoded)) { // Python writes NaN for a missing value
			c.Text[b.row] = b.cells.Store(raw.UnsafeString(b.encoded))
		}
	}
	return err
}

func (b *rowBuilder) parseNumber(v *fastjson.Value) (float64, error) {
	b.encoded = v.MarshalTo(b.encoded[:0])
	// Some programs quote numbers, as PostgreSQL does NaN.
	value, ok := raw.ParseNumberOrMissing(strings.Trim(raw.UnsafeString(b.encoded), `"`), '.')
	if !ok {
		return 0, fmt.Errorf("%s is not a number: correct it", raw.Quote(raw.UnsafeString(b.encoded)))
	}
	return value, nil
}
