package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

// formatListCSV returns a table with the column n and a column of cells.
func formatListCSV(name string, cells ...string) string {
	return buildLines("n,"+name, len(cells), func(i int) string {
		return fmt.Sprintf(`%d,"%s"`, 7+3*i, strings.ReplaceAll(cells[i], `"`, `""`))
	})
}

func TestRead_TextLists(t *testing.T) {
	t.Parallel()
	const expected = "float64[3][0.5 -2 0.001 0.25 -2 0.001] n:ignored[7|10]"
	var cases []readCase
	for name, format := range map[string]string{
		"NumPyScalars":  "[np.float32(%s), np.float32(-2.0), np.float32(1e-03)]",
		"TensorScalars": "[tensor(%s, device='cuda:0'), tensor(-2., device='cuda:0'), tensor(0.001, device='cuda:0')]",
		"Nested":        "[[%s, -2, 0.001]]",
		"ColumnVector":  "[[%s]\n [-2]\n [0.001]]",
		"Tensor":        "tensor([[%s, -2.0000,\n  0.0010]], device='cuda:0', grad_fn=<DivBackward0>)",
		"TensorFlow":    "tf.Tensor([%s -2. 0.001], shape=(3,), dtype=float32)",
		"Array":         "array([ %s, -2.   ,  0.001], shape=(3,), dtype=float32)",
		"ListOfArray":   "[array([%s, -2., 0.001], dtype=float32)]",
		"PostgreSQL":    "{%s,-2,0.001}",
		"Tuple":         "(%s, -2, 0.001)",
		"R":             "c(%s, -2, 0.001)",
		"Julia":         "Float32[%s, -2.0, 0.001]",
		"QuotedItems":   `["%s", "-2", "0.001"]`,
		"Commas":        "%s,-2,0.001",
		"Spaces":        "%s -2 0.001",
		"Semicolons":    "%s;-2;0.001",
	} {
		file := formatListCSV("embedding", fmt.Sprintf(format, "0.5"), fmt.Sprintf(format, "0.25"))
		cases = append(cases, readCase{name: name, file: file, expected: expected})
	}
	assertDatasets(t, append(cases,
		readCase{name: "DecimalCommas", file: formatListCSV("embedding", "0,5; -2,0; 0,001", "0,25; -2; 0,001"), expected: expected},
		readCase{name: "NestedInJSON", file: `{"n":7,"embedding":[[0.5,-2,0.001]]}` + "\n" + `{"n":10,"embedding":[[0.25,-2,0.001]]}`, expected: expected},
		readCase{name: "StringInJSON", file: `{"n":7,"embedding":"[0.5,-2,0.001]"}` + "\n" + `{"n":10,"embedding":"[0.25,-2,0.001]"}`, expected: expected},
		readCase{name: "NoneItem", file: formatListCSV("vector", "[None, 1.5]"), expected: "float64[2][NaN 1.5] n:ignored[7]"},
		readCase{name: "ArrayOption", file: formatListCSV("z", "{1,2}"), opts: ingest.Options{Array: "z"}, expected: "float64[2][1 2] n:ignored[7]"},
		readCase{
			name: "LongWithAnyName", file: formatListCSV("z", "1"+strings.Repeat(",1", 31)),
			expected: "float64[32][1" + strings.Repeat(" 1", 31) + "] n:ignored[7]",
		},
	))

	var errorCases []readCase
	for name, cell := range map[string]string{
		"TruncatedNumPy":   "[0.5 0.1 0.2 ... 0.8 0.9 0.3]",
		"TruncatedTensor":  "tensor([0.5, 0.1, 0.2,  ..., 0.8, 0.9, 0.3])",
		"TruncatedPandas":  "[0.5, 0.1, 0.2, -0.0...",
		"TruncatedPolars":  "[0.5, 0.1, … 0.3]",
		"TruncatedBare":    "0.5,0.1,...,0.3",
		"NoClosingBracket": "[0.5, 0.1, 0.2",
	} {
		errorCases = append(errorCases, readCase{name: name, file: formatListCSV("z", cell, cell), expected: `line 2, column "z" has a truncated list`})
	}
	assertErrors(t, append(errorCases,
		readCase{name: "SparseVector", file: formatListCSV("features", "(9,[0,3],[1.5,2.5])"), expected: "different nesting depths"},
		readCase{name: "TextItem", file: formatListCSV("z", "[1.5, x]"), expected: `column "z" has "x" in a list of numbers`},
		readCase{name: "TextInFirstRow", file: formatListCSV("z", "error", "[1, 2]", "[3, 4]"), expected: `line 2, column "z" has "error"`},
		readCase{name: "NoneInFirstRow", file: formatListCSV("z", "None", "[1, 2]"), expected: `--array "z"`},
		readCase{name: "UnequalLengths", file: formatListCSV("embedding", "{0.5,1}", "{0.5,1,2}"), expected: `line 3: column "embedding" has 3 numbers`},
		readCase{name: "ShortWithAnyName", file: formatListCSV("z", "0.5,1,2", "0.25,1,2"), expected: `--array "z"`},
	))
}

func TestRead_TextThatIsNotAList(t *testing.T) {
	t.Parallel()
	for name, column := range map[string][]string{
		"Coordinates":  {"location", "(40.7, -73.9)", "(41.5, -72.1)"},
		"Point":        {"geometry", "POINT(40.7 -73.9)", "POINT(41.5 -72.1)"},
		"Polygon":      {"outline", "[[0.5,1],[2,3]]", "[[0.5,1],[2,3],[4,5]]"},
		"Tags":         {"features", "1,3,4,9", "2,5,6"},
		"PhoneNumbers": {"phone", "(555) 123 4567", "(555) 765 4321"},
		"Ranges":       {"range", "1.5 - 2.5", "2.5 - 3.5"},
		"Thousands":    {"vector_count", "1,234.5", "2,345.5"},
		"Prose":        {"features", "3 bedrooms, 2 baths...", "[1] see notes"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if d := mustRead(t, formatListCSV(column[0], column[1:]...), ingest.Options{}); d.Array != nil {
				t.Errorf("got the embedding %s, expected none", formatDataset(d))
			}
		})
	}
}
