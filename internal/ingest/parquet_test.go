package ingest_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func writeParquetWithMetadata[Row any](key, value string, rows ...Row) string {
	var out bytes.Buffer
	must(0, parquet.Write(&out, rows, parquet.KeyValueMetadata(key, value)))
	return out.String()
}

// arrowSchema is pyarrow's serialization of zone: dictionary<int64>, wait: duration[ms], leg: struct<time: duration[us]>.
const arrowSchema = "/////zABAAAQAAAAAAAKAAwABgAFAAgACgAAAAABBAAEAAAAHP///wQAAAADAAAAsAAAAHAAAAAEAAAAqP///wAAAQ0UAAAAGAAAAAQAAAABAA" +
	"AAEAAAAAMAAABsZWcAmP///9D///8AAAESEAAAABwAAAAEAAAAAAAAAAQAAAB0aW1lAAAGAAgABgAGAAAAAAACABAAFAAIAAYABwAMAAAAEAAQ" +
	"AAAAAAABEhAAAAAcAAAABAAAAAAAAAAEAAAAd2FpdAAAAAAEAAQABAAAABAAGAAIAAYABwAMABAAFAAQAAAAAAABAhQAAABAAAAAIAAAAAQAAA" +
	"AAAAAABAAAAHpvbmUAAAAACAAIAAAABAAIAAAABAAAAPT///8AAAABCAAAAAgADAAIAAcACAAAAAAAAAFAAAAA"

type trip struct {
	Zone int64   `parquet:"zone"`
	Wait *int64  `parquet:"wait"`
	Leg  tripLeg `parquet:"leg"`
}

type tripLeg struct {
	Time int64 `parquet:"time"`
}

var trips = []trip{{250, new(int64(90_000)), tripLeg{1_500_000_000}}, {3, nil, tripLeg{500_000}}}

func TestRead_ParquetNullsInEachEncoding(t *testing.T) {
	t.Parallel()
	type row struct {
		Plain       *float32 `parquet:"plain"`
		Indexed     *int64   `parquet:"indexed,dict"`
		Unsigned    *uint32  `parquet:"unsigned"`
		Text        *string  `parquet:"text"`
		IndexedText *string  `parquet:"indexed_text,dict"`
	}
	newRow := func(number int, text string) row {
		return row{new(float32(number)), new(int64(-number)), new(uint32(number) << 29), &text, &text}
	}
	var file bytes.Buffer
	rows := []row{{}, newRow(7, "a"), {}, newRow(2, "b"), newRow(2, "b"), newRow(7, "a"), {}} // each row group has its own dictionaries
	must(0, parquet.Write(&file, rows, parquet.MaxRowsPerRowGroup(4)))
	assertDatasets(t, []readCase{{
		name: "two row groups", file: file.String(),
		expected: "plain[NaN 7 NaN 2 2 7 NaN] indexed[NaN -7 NaN -2 -2 -7 NaN] " +
			"unsigned[NaN 3.758096384e+09 NaN 1.073741824e+09 1.073741824e+09 3.758096384e+09 NaN] text:category[|a||b|b|a|] indexed_text:category[|a||b|b|a|]",
	}})
}

func TestRead_ParquetMetadata(t *testing.T) {
	t.Parallel()
	type visit struct {
		VisitID int64 `parquet:"visit_id"`
		Patient int64 `parquet:"patient"`
		Zone    int64 `parquet:"zone"`
	}
	writeVisits := func(metadata string) string {
		return writeParquetWithMetadata("pandas", metadata, visit{5, 70, 41}, visit{2, 12, 3}, visit{9, 33, 41})
	}
	assertDatasets(t, []readCase{
		{name: "NamedIndex", file: writeVisits(`{"index_columns":["patient"]}`), expected: "visit_id:ignored[5|2|9] patient:id[70|12|33] zone[41 3 41]"},
		{name: "RepeatingIndex", file: writeVisits(`{"index_columns":["zone"]}`), expected: "visit_id:id[5|2|9] patient[70 12 33] zone:ignored[41|3|41]"},
		{
			name: "NamedRangeIndex", file: writeVisits(`{"index_columns":[{"kind":"range","name":"bed","start":10,"stop":15,"step":2}]}`),
			expected: "bed:id[10|12|14] visit_id:ignored[5|2|9] patient[70 12 33] zone[41 3 41]",
		},
		{
			name: "StaleRangeIndex", file: writeVisits(`{"index_columns":[{"kind":"range","name":"bed","start":0,"stop":9,"step":1}]}`),
			expected: "visit_id:id[5|2|9] patient[70 12 33] zone[41 3 41]",
		},
		{
			name:     "CategoricalAndTimedelta",
			file:     writeVisits(`{"columns":[{"field_name":"zone","pandas_type":"categorical"},{"field_name":"patient","numpy_type":"timedelta64[ms]"}]}`),
			expected: "visit_id:id[5|2|9] patient[0.07 0.012 0.033] zone:category[41|3|41]",
		},
		{
			"OptionOverridesIndex", writeVisits(`{"index_columns":["patient"]}`), ingest.Options{Roles: roles{"patient": "feature"}},
			"visit_id:id[5|2|9] patient[70 12 33] zone[41 3 41]",
		},
		{name: "ArrowSchema", file: writeParquetWithMetadata("ARROW:schema", arrowSchema, trips...), expected: "zone:category[250|3] wait[90 NaN] leg.time[1500 0.5]"},
		{
			name: "ClassLabel", file: writeParquetWithMetadata("huggingface", `{"info":{"features":{"zone":{"_type":"ClassLabel"}}}}`, visit{5, 70, 41}),
			expected: "visit_id:id[5] patient[70] zone:category[41]",
		},
	})
	assertErrors(t, []readCase{{name: "InvalidJSON", file: writeVisits(`{"index`), expected: "pandas metadata"}})
}

func TestRead_ParquetCorruptArrowSchema(t *testing.T) {
	t.Parallel()
	schema := must(base64.StdEncoding.DecodeString(arrowSchema))
	for offset := range schema {
		corrupt := bytes.Clone(schema)
		corrupt[offset] ^= 0xff
		file := writeParquetWithMetadata("ARROW:schema", base64.StdEncoding.EncodeToString(corrupt), trips...)
		if _, err := ingest.Read(t.Context(), *newSource(file), ingest.Options{}); err != nil && !strings.Contains(err.Error(), "corrupt") {
			t.Errorf("byte %d inverted: got %v, expected a corruption error or none", offset, err)
		}
	}
}

func TestRead_ParquetLogicalTypes(t *testing.T) {
	t.Parallel()
	type row struct {
		Country *string  `parquet:"country"`
		Zone    string   `parquet:"zone"`
		Grade   string   `parquet:"grade,enum"`
		Wait    [12]byte `parquet:"wait,interval"`
	}
	encodeInterval := func(months, days, milliseconds uint32) [12]byte {
		return [12]byte([]byte(encodeLittleEndian(months, days, milliseconds)))
	}
	file := encodeParquet(
		row{new("NA"), "41", "1", encodeInterval(0, 1, 500)},
		row{new("NA"), "41", "2", encodeInterval(1, 0, 0)},
		row{nil, "3", "null", encodeInterval(0, 0, 0)},
	)
	type labelRow struct {
		Label string `parquet:"label"`
	}
	assertDatasets(t, []readCase{
		{name: "StringEnumInterval", file: file, expected: "country:category[NA|NA|] zone:category[41|41|3] grade:category[1|2|null] wait[86400.5 2.592e+06 0]"},
		{"LabelsFile", "x\n5\n2\n", ingest.Options{Labels: newSource(encodeParquet(labelRow{"NA"}, labelRow{"null"}))}, "x[5 2] label:label[NA|null]"},
	})
}

func TestRead_ParquetSparkVectors(t *testing.T) {
	t.Parallel()
	type vector struct {
		Type    int8      `parquet:"type"`
		Size    *int32    `parquet:"size"`
		Indices []int32   `parquet:"indices,list"`
		Values  []float64 `parquet:"values,list"`
	}
	type row struct {
		Features vector `parquet:"features"`
		X        int32  `parquet:"x"`
	}
	newSparseRow := func(size int32, indices []int32, values ...float64) row {
		return row{vector{0, &size, indices, values}, 7}
	}
	file := encodeParquet(newSparseRow(3, []int32{0, 2}, 1.5, 2), newSparseRow(3, nil), row{vector{Type: 1, Values: []float64{4, 5, 6}}, 7}, newSparseRow(3, []int32{1}, 9))
	assertDatasets(t, []readCase{
		{name: "SparseAndDense", file: file, expected: "float64[3][1.5 0 2 0 0 0 4 5 6 0 9 0] x:ignored[7|7|7|7]"},
		{"Ignored", file, ingest.Options{Ignore: []string{"features"}}, "features:ignored[(3,[0,2],[1.5,2])|(3,[],[])|[4,5,6]|(3,[1],[9])] x[7 7 7 7]"},
	})
	assertErrors(t, []readCase{
		{name: "IndexOutOfRange", file: encodeParquet(newSparseRow(3, []int32{3}, 1)), expected: `row 0, column "features": a sparse vector of size 3 has the index 3`},
		{name: "CountMismatch", file: encodeParquet(newSparseRow(3, []int32{0, 1}, 1)), expected: "2 indices for 1 values"},
		{name: "SizeOverLimit", file: encodeParquet(newSparseRow(1<<30, nil)), expected: "exceeds the limit"},
	})
}

func TestRead_ParquetBinaryColumns(t *testing.T) {
	t.Parallel()
	var encoded bytes.Buffer
	must(0, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 4, 4))))
	type binaryRow struct {
		Content []byte `parquet:"content"`
		Label   int32  `parquet:"label"`
	}
	type media struct {
		Bytes []byte `parquet:"bytes,optional"`
		Path  string `parquet:"path"`
	}
	type mediaRow struct {
		Image media `parquet:"image"`
		Label int32 `parquet:"label"`
	}
	type embeddedRow struct {
		Image     media     `parquet:"image"`
		Embedding []float32 `parquet:"embedding,list"`
	}
	pathOnly := media{Path: "a.png"}
	assertErrors(t, []readCase{
		{name: "ImageBytes", file: encodeParquet(binaryRow{nil, 0}, binaryRow{encoded.Bytes(), 1}), expected: `column "content" contains encoded images`},
		{name: "HuggingFaceStruct", file: encodeParquet(mediaRow{media{encoded.Bytes(), "a.png"}, 1}), expected: `column "image" contains encoded images`},
		{name: "HuggingFacePathOnly", file: encodeParquet(mediaRow{pathOnly, 1}), expected: `column "image" contains encoded images`},
	})
	assertDatasets(t, []readCase{
		{"Ignored", encodeParquet(mediaRow{pathOnly, 1}), ingest.Options{Ignore: []string{"image"}}, "image:ignored[] image.path:ignored[a.png] label[1]"},
		{name: "BesideEmbedding", file: encodeParquet(embeddedRow{pathOnly, []float32{1, 2}}), expected: "float32[2][1 2] image:ignored[] image.path:ignored[a.png]"},
		{name: "UnannotatedString", file: encodeParquet(binaryRow{[]byte("BMW"), 1}), expected: "content:ignored[BMW] label[1]"},
		{name: "Digest", file: encodeParquet(binaryRow{[]byte{0xfe, 0}, 1}), expected: "content:ignored[fe00] label[1]"},
	})
}
