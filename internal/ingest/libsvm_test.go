package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_Libsvm(t *testing.T) {
	t.Parallel()
	const expected = "float64[3][0.5 0 -2 0 1000 0] label:label[1|10]"
	assertDatasets(t, []readCase{
		{name: "from 1", file: "1 1:0.5 3:-2\n10 2:1000\n", expected: expected},
		{name: "from 0", file: "1 0:0.5 2:-2\n10 1:1000\n", expected: expected},
		{name: "irregular whitespace", file: "\uFEFF# made by hand\r\n+1\tqid:3 1:.5  3:-2 # a note\r\n\r\n10.0 2:1e3 ", expected: expected},
		{name: "a row of zeros first", file: "-1\n1 2:4\n", expected: "float64[2][0 0 0 4] label:label[-1|1]"},
	})
	assertErrors(t, []readCase{
		{name: "cut short", file: "1 1:2\n1 1:2 2:", expected: `line 2: "2:" is not index:value`},
		{name: "out of order", file: "1 1:2 9:1 2:3\n", expected: `line 1: "9:1" is out of order`},
		{name: "repeated index", file: "1 1:2 1:3\n", expected: "out of order"},
		{name: "NonNumericLabel", file: "1 1:2\n1,x 2:3\n", expected: `line 2: "1,x" is not a label`},
		{name: "huge index", file: "1 2000000000:1\n", expected: "2000000000 columns"},
	})
}

func TestRead_MultilabelLibsvm(t *testing.T) {
	t.Parallel()
	const matrix = "float64[2][0.5 2 0 3]"
	assertDatasets(t, []readCase{
		{name: "LabelOrder", file: "0,2 0:0.5 1:2\n2,0 1:3\n", expected: matrix + " label:label[0, 2|0, 2]"},
		{name: "SingleLabelFirst", file: "1 0:0.5 1:2\n-1,0 1:3\n", expected: matrix + " label:label[1|-1, 0]"},
		{name: "SpaceAfterComma", file: "10, 9 0:0.5 1:2\n1 1:3\n", expected: matrix + " label:label[9, 10|1]"},
		{name: "EmptyLabelSet", file: " 0:0.5 1:2\n0,1 1:3\n", expected: matrix + " label:label[|0, 1]"},
		{name: "EmptyLabelSetAndOnePair", file: " 1:3\n0,1 0:2\n", expected: "float64[2][0 3 2 0] label:label[|0, 1]"},
		{name: "ZeroRowFirst", file: "0,1 \n1,2 1:3\n", expected: "float64[1][0 3] label:label[0, 1|1, 2]"},
		{name: "CountsLine", file: "2 2 3\n0,2 0:0.5 1:2\n1 1:3\n", expected: matrix + " label:label[0, 2|1]"},
		{name: "NoLabels", file: "qid:1 0:0.5 1:2\nqid:1 1:3\n", expected: matrix},
		{name: "CSVWithTimes", file: "1,10:30\n5,11:45\n", expected: "column1[1 5] column2:ignored[10:30|11:45]"},
	})
}

func TestRead_LibsvmOrderAcrossBlocks(t *testing.T) {
	t.Parallel()
	const rows = 40_000
	var file strings.Builder
	for row := range rows {
		fmt.Fprintf(&file, "%d 2:%[1]d\n\n", row)
	}
	d := mustRead(t, file.String(), ingest.Options{})
	for row := range rows {
		if d.Array.Float64[2*row+1] != float64(row) || d.Labels()[row] != fmt.Sprint(row) {
			t.Fatalf("row %d is %s", row, formatDataset(d.Take([]int{row})))
		}
	}
}
