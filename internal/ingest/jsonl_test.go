package ingest_test

import (
	"strings"
	"testing"
)

func joinLines(lines ...string) string { return strings.Join(lines, "\n") }

func TestRead_JSONLinesTypes(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{
			name: "StringNA", file: joinLines(`{"a":"NA","x":5}`, `{"a":"NA","x":2}`, `{"a":null,"x":7}`, `{"a":NaN,"x":4}`),
			expected: "a:category[NA|NA||] x[5 2 7 4]",
		},
		{name: "StringOfDigits", file: joinLines(`{"a":"41","x":5}`, `{"a":"41","x":2}`, `{"a":"3","x":7}`), expected: "a:category[41|41|3] x[5 2 7]"},
		{name: "MarkerAmongNumbers", file: joinLines(`{"x":5}`, `{"x":"NA"}`, `{"x":"2"}`), expected: "x[5 NaN 2]"},
		{name: "EveryValueQuoted", file: joinLines(`{"a":"NA","x":"5"}`, `{"a":"NA","x":"NA"}`), expected: "a:category[NA|NA] x[5 NaN]"},
		{name: "ISODuration", file: joinLines(`{"a":"P0DT0H1M30S","x":5}`, `{"a":null,"x":2}`), expected: "a[90 NaN] x[5 2]"},
	})
}

func TestRead_JSONLinesSparkVectors(t *testing.T) {
	t.Parallel()
	const sparse = `{"features":{"type":0,"size":3,"indices":[0,2],"values":[1.5,2]}}`
	assertDatasets(t, []readCase{{
		name:     "SparseAndDense",
		file:     joinLines(sparse, `{"features":{"type":1,"values":[4,5,6]}}`, `{"features":{"type":0,"size":3,"indices":[],"values":[]}}`, sparse),
		expected: "float64[3][1.5 0 2 4 5 6 0 0 0 1.5 0 2]",
	}})
	assertErrors(t, []readCase{
		{name: "IndexOutOfRange", file: strings.Replace(sparse, "[0,2]", "[0,3]", 1), expected: "line 1: a sparse vector of size 3 has the index 3"},
		{name: "LargerSize", file: joinLines(sparse, strings.Replace(sparse, `"size":3`, `"size":2000000000`, 1)), expected: `line 2: column "features"`},
		{name: "SizeOverLimit", file: strings.Replace(sparse, `"size":3`, `"size":2000000000`, 1), expected: "exceeds the limit"},
	})
}
