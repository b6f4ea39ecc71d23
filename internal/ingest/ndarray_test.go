package ingest_test

import (
	"math"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

var (
	twoRows   = encodeNPY("<f8", "2, 2", encodeLittleEndian(1.5, 2, 3, 4))
	twoLabels = encodeNPY("<i8", "2,", encodeLittleEndian[int64](7, 10))
	twoImages = "\x00\x00\x08\x03" + encodeBigEndian[uint32](2, 1, 2) + "\x01\x02\x03\xff"
)

const (
	twoRowsDataset  = "float64[2][1.5 2 3 4]"
	twoLabelledRows = twoRowsDataset + " label:label[7|10]"
)

func TestRead_Arrays(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "float64", file: twoRows, expected: twoRowsDataset},
		{name: "big-endian", file: encodeNPY(">f8", "2, 2", encodeBigEndian(1.5, 2, 3, 4)), expected: twoRowsDataset},
		{name: "Python 2", file: encodeNPY("<f8", "2L, 2L", encodeLittleEndian(1.5, 2, 3, 4)), expected: twoRowsDataset},
		{name: "version 3", file: "\x93NUMPY\x03\x00" + twoRows[8:10] + "\x00\x00" + twoRows[10:], expected: twoRowsDataset},
		{name: "Fortran", file: setFortranOrder(encodeNPY("<f8", "2, 2", encodeLittleEndian(1.5, 3, 2, 4))), expected: twoRowsDataset},
		{
			name: "Fortran images", file: setFortranOrder(encodeNPY("|u1", "2, 2, 3", encodeLittleEndian[uint8](0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11))),
			expected: "uint8[2 3][0 1 2 3 4 5 6 7 8 9 10 11]",
		},
		{name: "float32", file: encodeNPY("<f4", "2,", encodeLittleEndian[float32](0.5, -2)), expected: "float32[1][0.5 -2]"},
		{name: "big float32", file: encodeNPY(">f4", "2,", encodeBigEndian[float32](0.5, -2)), expected: "float32[1][0.5 -2]"},
		{
			name: "float16", file: encodeNPY("<f2", "4,", encodeLittleEndian[uint16](0xc100, 0x7bff, 1, 0x7e00)),
			expected: "float32[1][-2.5 65504 5.960464477539063e-08 NaN]",
		},
		{name: "bool", file: encodeNPY("|b1", "2,", "\x00\x01"), expected: "float32[1][0 1]"},
		{name: "int8", file: encodeNPY("|i1", "2,", encodeLittleEndian[int8](-128, 127)), expected: "float32[1][-128 127]"},
		{name: "uint16", file: encodeNPY(">u2", "2,", encodeBigEndian[uint16](1, 65535)), expected: "float32[1][1 65535]"},
		{name: "int32", file: encodeNPY("<i4", "2,", encodeLittleEndian[int32](-1, 1<<24+1)), expected: "float64[1][-1 1.6777217e+07]"},
		{name: "int64", file: encodeNPY(">i8", "2,", encodeBigEndian[int64](-3, 1<<60)), expected: "float64[1][-3 1.152921504606847e+18]"},
		{name: "IDX", file: twoImages, expected: "uint8[1 2][1 2 3 255]"},
		{name: "IDX of int16", file: "\x00\x00\x0b\x01" + encodeBigEndian[uint32](2) + encodeBigEndian[int16](-300, 2), expected: "float32[1][-300 2]"},
	})
}

func TestRead_InvalidArrays(t *testing.T) {
	t.Parallel()
	assertErrors(t, []readCase{
		{name: "pickle", file: encodeNPY("|O", "2,", "xx"), expected: "pickled"},
		{name: "complex", file: encodeNPY("<c8", "1,", encodeLittleEndian(0.0)), expected: "complex"},
		{name: "dates", file: encodeNPY("<M8[ns]", "1,", encodeLittleEndian(0.0)), expected: "dtype M8"},
		{name: "fields", file: strings.Replace(twoRows, "'<f8'", "[(a)]", 1), expected: "named fields"},
		{name: "text", file: encodeNPY("|S1", "2,", "ab"), expected: "contains text"},
		{name: "scalar", file: encodeNPY("<f8", "", encodeLittleEndian(0.0)), expected: "0 dimensions"},
		{name: "no rows", file: encodeNPY("<f8", "0, 3", ""), expected: "empty"},
		{name: "rounded int64", file: encodeNPY("<i8", "2,", encodeLittleEndian[int64](0, 1<<53+1)), expected: "row 1 contains the integer 9007199254740993"},
		{name: "largest uint64", file: encodeNPY("<u8", "1,", encodeLittleEndian[uint64](math.MaxUint64)), expected: "would round"},
		{name: "infinity", file: encodeNPY("<f2", "1,", encodeLittleEndian[uint16](0xfc00)), expected: "infinite"},
		{name: "huge shape", file: encodeNPY("<f8", "4294967296, 4294967296", ""), expected: "declares the shape"},
		{name: "huge header", file: "\x93NUMPY\x02\x00\xff\xff\xff\xff", expected: "header cannot be read"},
		{name: "huge gzipped IDX", file: encodeGzip("\x00\x00\x08\x02" + encodeBigEndian[uint32](1<<31, 1<<10)), expected: "declares the shape"},
		{name: "bomb", file: encodeGzip(encodeNPY("|u1", "600000000,", strings.Repeat("abcdefgh", 1<<18))), expected: "limit of 512 MiB"},
		{name: "more than described", file: twoRows + twoRows, expected: "more than its header"},
		{name: "a column's name", file: twoRows, opts: ingest.Options{Label: "y"}, expected: "--labels"},
		{name: "an array's name", file: twoRows, opts: ingest.Options{Array: "x"}, expected: "--array"},
	})
}

func TestRead_NPZ(t *testing.T) {
	t.Parallel()
	other := encodeNPY("|u1", "3,", "abc")
	words := encodeNPY("<U3", "2,", encodeLittleEndian[rune]('c', 'a', 't', 'é', 0, 0))
	assertDatasets(t, []readCase{
		{name: "x and y", file: encodeNPZ("y", twoLabels, "X", twoRows), expected: twoLabelledRows},
		{name: "data and target", file: encodeNPZ("data", twoRows, "target", twoLabels, "feature_names", words), expected: twoLabelledRows},
		{name: "only array", file: encodeNPZ("arr_0", twoRows), expected: twoRowsDataset},
		{name: "text labels", file: encodeNPZ("vectors", twoRows, "labels", words), expected: twoRowsDataset + " label:label[cat|é]"},
		{name: "names of classes", file: encodeNPZ("data", twoRows, "labels", other), expected: twoRowsDataset},
		{name: "names of classes and labels", file: encodeNPZ("data", twoRows, "labels", other, "target", twoLabels), expected: twoLabelledRows},
		{name: "several targets", file: encodeNPZ("x", twoRows, "y", twoRows), expected: twoRowsDataset},
		{
			name: "selected array", file: encodeNPZ("x_train", other, "y_train", other, "x_test", twoRows, "y_test", twoLabels),
			opts: ingest.Options{Array: "x_test"}, expected: twoLabelledRows,
		},
		{
			name: "selected label and id", file: encodeNPZ("a", twoRows, "y", other, "kind", words, "key", twoLabels),
			opts: ingest.Options{Label: "Kind", ID: "key"}, expected: twoRowsDataset + " key:id[7|10] kind:label[cat|é]",
		},
		{name: "label by its default name", file: encodeNPZ("x", twoRows, "y", twoLabels), opts: ingest.Options{Label: "label"}, expected: twoLabelledRows},
		{
			name: "label ignored", file: encodeNPZ("x", twoRows, "y", twoLabels),
			opts: ingest.Options{Roles: roles{"label": dataset.Ignored}}, expected: twoRowsDataset + " label:ignored[7|10]",
		},
	})
	assertErrors(t, []readCase{
		{name: "several candidates", file: encodeNPZ("a", twoRows, "b", twoRows), expected: `"a", "b": pass --array`},
		{name: "unknown array", file: encodeNPZ("a", twoRows), opts: ingest.Options{Array: "b"}, expected: `no array "b": use one of "a"`},
		{name: "sparse", file: encodeNPZ("data", twoRows, "shape", twoLabels, "format", other), expected: "sparse"},
		{name: "another zip", file: strings.ReplaceAll(encodeNPZ("sheet", "<a/>"), ".npy", ".xml"), expected: "unsupported format"},
	})
}

func TestRead_LabelsFile(t *testing.T) {
	t.Parallel()
	var cases []readCase
	for name, labels := range map[string]string{
		"npy":            twoLabels,
		"float npy":      encodeNPY("<f4", "2, 1", encodeLittleEndian[float32](7, 10)),
		"IDX":            encodeGzip("\x00\x00\x08\x01" + encodeBigEndian[uint32](2) + "\x07\x0a"),
		"text":           "7\r\n10\r\n",
		"header":         "class\n+7\n10.0\n",
		"savetxt":        "7.000000000000000000e+00\n1.000000000000000000e+01\n",
		"unnamed series": "0\n7\n10\n",
		"Parquet":        encodeParquet(struct{ Y int }{7}, struct{ Y int }{10}),
		"xlsx":           encodeWorkbook(sheetRows{{"kind"}, {7}, {10}}),
		"pandas index":   ",0\n0,7\n1,10\n",
	} {
		cases = append(cases, readCase{name, twoRows, ingest.Options{Labels: newSource(labels)}, twoLabelledRows})
	}
	assertDatasets(t, append(cases,
		readCase{"missing, from pandas", twoRows, ingest.Options{Labels: newSource("y\n\"\"\nb\n")}, twoRowsDataset + " label:label[|b]"},
		readCase{"missing, from a spreadsheet", twoRows, ingest.Options{Labels: newSource("kind\r\n\r\nb\r\n")}, twoRowsDataset + " label:label[|b]"},
		readCase{"replacing libsvm's", "1 1:1.5 2:2\n1 1:3 2:4\n", ingest.Options{Labels: newSource(twoLabels)}, twoLabelledRows},
		readCase{"beside a column of that name", "label\n1\n2\n", ingest.Options{Labels: newSource("a\nb")}, "label[1 2] label_2:label[a|b]"},
	))
	assertErrors(t, []readCase{
		{"too many", twoRows, ingest.Options{Labels: newSource("1\n2\n3\n")}, "3 values, but the data has 2 rows"},
		{"a header and too few", twoRows, ingest.Options{Labels: newSource("label\na\n")}, "but the data has 2 rows"},
		{"a table", twoRows, ingest.Options{Labels: newSource("1,2\n3,4\n")}, "several columns"},
		{"with --label", twoRows, ingest.Options{Labels: newSource(twoLabels), Label: "y"}, "keep one"},
	})
}
