package ingest_test

import (
	"fmt"
	"testing"
)

func TestRead_ShortHeader(t *testing.T) {
	t.Parallel()
	const expected = "line 1 has 2 names, but the rows below have 3 cells, and the first column is not row names"
	assertDatasets(t, []readCase{
		{name: "RowNames", file: "a,b\nx,1,2\ny,3,4\n", expected: "index:id[x|y] a[1 3] b[2 4]"},
		{name: "RowNumbers", file: "\"a\",\"b\"\n\"4\",1,2\n\"17\",3,4\n", expected: "index:id[4|17] a[1 3] b[2 4]"},
	})
	assertErrors(t, []readCase{
		{name: "RepeatedValue", file: "plan,age\nbasic,31,2\npro,45,4\nbasic,27,1\n", expected: expected + ` ("basic" on line 4`},
		{name: "RepeatAfterHead", file: buildLines("a,b", 301, func(i int) string { return fmt.Sprintf("r%d,1,2", i%300) }), expected: `"r0" on line 302`},
		{name: "Fractions", file: "a,b\n0.5,1,2\n1.25,3,4\n", expected: expected},
		{name: "EmptyValue", file: "a,b\nx,1,2\n,3,4\ny,5,6\n", expected: expected},
	})
}
