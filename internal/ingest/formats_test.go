package ingest_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

const (
	cleanJSON = `{"city":"Z\u00fcrich","price":1234.5,"count":1200}
{"price":-0.25,"city":"Paris"}
{"city":"Paris","price":20,"count":3}
`
	cleanARFF = `% Prices
@RELATION prices
@attribute city {Zürich, 'Paris'}
@ATTRIBUTE 'price' REAL
@attribute count	integer
@data
Zürich,1234.5,1200
% a comment
'Paris', -0.25, ?
"Paris",20,3 % another
`
	sparseARFF    = "@relation r\n@attribute a numeric\n@attribute b {no,'yes, it\\'s'}\n@data\n{0 5}\n{}\n{0 ?, 1 'yes, it\\'s'}\n"
	sentencesJSON = `{"text":"one","n":9007199254740993,"tokens":[1],"meta":{"page":"1"},"embedding":[1,0.5]}
{"text":"one","n":2,"tokens":[1,2],"meta":{"page":"x"},"embedding":[NaN,-2]}
`
	sentencesDataset = "text:ignored[one|one] n:ignored[9007199254740993|2] tokens:ignored[[1]|[1,2]] meta.page:ignored[1|x]"
)

func encodeParquet[Row any](rows ...Row) string {
	var out bytes.Buffer
	must(0, parquet.Write(&out, rows, parquet.MaxRowsPerRowGroup(2), parquet.Compression(&parquet.Snappy)))
	return out.String()
}

type price struct {
	City  string  `parquet:"city,dict"`
	Price float32 `parquet:"price"`
	Count *int32  `parquet:"count"`
}

var cleanParquet = encodeParquet(price{"Zürich", 1234.5, new(int32(1200))}, price{"Paris", -0.25, nil}, price{"Paris", 20, new(int32(3))})

type sheetRows [][]any

// encodeWorkbook writes the sheets, named Sheet1 and so on, from cell B2. Column C has a number format without decimals.
func encodeWorkbook(sheets ...sheetRows) string {
	book := excelize.NewFile()
	defer book.Close()
	rounded := must(book.NewStyle(&excelize.Style{NumFmt: 3}))
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		must(0, book.SetColStyle(name, "C", rounded))
		for row, cells := range rows {
			must(0, book.SetSheetRow(name, fmt.Sprint("B", row+2), &cells))
		}
	}
	return must(book.WriteToBuffer()).String()
}

var cleanSheet = sheetRows{{"city", "price", "count"}, {"Zürich", 1234.5, 1200}, {"Paris", -0.25}, {}, {"Paris", 20, "3"}}

func TestRead_SameTableInEveryFormat(t *testing.T) {
	t.Parallel()
	var cases []readCase
	for name, file := range map[string]string{
		"JSON Lines":          cleanJSON,
		"JSON Lines, Windows": "\uFEFF" + strings.ReplaceAll(cleanJSON, "\n", "\r\n\r\n"),
		"JSON Lines, quoted":  strings.Replace(cleanJSON, "1200", `"1,200"`, 1),
		"JSON Lines, Python":  strings.Replace(cleanJSON, "-0.25", `-0.25, "count": NaN`, 1),
		"ARFF":                cleanARFF,
		"ARFF, Windows":       strings.ReplaceAll(cleanARFF, "\n", "\r\n"),
		"Parquet":             cleanParquet,
		"xlsx":                encodeWorkbook(cleanSheet),
		"xlsx, with a title":  encodeWorkbook(append(sheetRows{{"Prices"}, {}}, cleanSheet...)),
		"xlsx, beside notes":  encodeWorkbook(sheetRows{{"Notes"}, {"From the shop"}}, cleanSheet),
		"zipped xlsx":         encodeZip("a.xlsx", encodeWorkbook(cleanSheet)),
		"zipped CSV":          encodeZip("data/a.csv", cleanCSV, "__MACOSX/data/._a.csv", "\x00", "data/.DS_Store", "\x00"),
	} {
		cases = append(cases,
			readCase{name, file, ingest.Options{}, cleanDataset},
			readCase{name + " with a label", file, ingest.Options{Label: "PRICE"}, "city:category[Zürich|Paris|Paris] price:label[1234.5|-0.25|20] count[1200 NaN 3]"})
	}
	assertDatasets(t, cases)
	assertErrors(t, []readCase{
		{name: "several files", file: encodeZip("a.csv", cleanCSV, "b.csv", cleanCSV), expected: "unzip it"},
		{name: "a zip in a zip", file: encodeZip("a.zip", encodeZip("a.csv", cleanCSV)), expected: "another zip"},
		{"a sheet of no workbook", cleanCSV, ingest.Options{Sheet: "a"}, "--sheet"},
	})
}

func TestRead_JSONLines(t *testing.T) {
	t.Parallel()
	const two = `{"a":[1,2],"b":[3]}`
	assertDatasets(t, []readCase{
		{name: "embedding", file: sentencesJSON, expected: "float64[2][1 0.5 NaN -2] " + sentencesDataset},
		{name: "quoted numbers", file: `{"a":["1.5","2"]}`, expected: "float64[2][1.5 2]"},
		{"selected list", two, ingest.Options{Array: "B"}, "float64[1][3] a:ignored[[1,2]]"},
		{"ignored list", two, ingest.Options{Ignore: []string{"b"}}, "float64[2][1 2] b:ignored[[3]]"},
		{"a feature beside the list", `{"a":[1],"b":2}`, ingest.Options{Roles: roles{"b": dataset.Feature}}, "float64[1][1] b[2]"},
	})
	assertErrors(t, []readCase{
		{name: "two lists", file: two, expected: `"a", "b": pass --array`},
		{name: "uneven lists", file: "{\"a\":[1,2]}\n\n{\"a\":[1]}", expected: `line 3: column "a" has 1 numbers`},
		{name: "a word in a list", file: `{"a":[1,"x"]}`, expected: "not a number"},
		{name: "non-numeric cell", file: cleanJSON + `{"price":"ten"}`, expected: `line 4, column "price" has "ten"`},
		{name: "truncated", file: cleanJSON + `{"price":1`, expected: "line 4"},
		{name: "infinity", file: `{"a":-Infinity}`, expected: "finite"},
		{name: "repeated key", file: `{"a":1,"a":2}`, expected: "twice"},
		{name: "one document", file: `[{"a":1},{"a":2}]`, expected: "lines=True"},
	})

	late := mustRead(t, strings.Repeat("{\"a\":1}\n", 100_000)+`{"b":2,"a":3}`, ingest.Options{}).Take([]int{0, 100_000})
	if actual := formatDataset(late); actual != "a[1 3] b[NaN 2]" {
		t.Errorf("a key that first appears in a later block returned %s", actual)
	}
}

func TestRead_ARFF(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "sparse", file: sparseARFF, expected: "a[5 0 NaN] b:category[no|no|yes, it's]"},
		{
			name: "tabs", file: "@relation r\n@attribute a real\n@attribute b {x y,\tz }\n@attribute c real\n@data\n1\t'x y'\t2\n3 \t,\tz\t\t4\n",
			expected: "a[1 3] b:category[x y|z] c[2 4]",
		},
		{
			name: "types", file: "@relation r\n@attribute a{1,2}\n@attribute 'b c' string\n@attribute d date yyyy\n@data\n1,'x\\ny',2020\n?,?,?\n",
			expected: "a:category[1|] b c:ignored[x\ny|] d:ignored[2020|]",
		},
	})
	assertErrors(t, []readCase{
		{name: "short row", file: cleanARFF + "Paris,1\n", expected: "line 11: there are 2 values for 3"},
		{name: "open quote", file: cleanARFF + "'Paris,1,2\n", expected: "closing quote"},
		{name: "non-numeric cell", file: cleanARFF + "Paris,x,2\n", expected: `line 11, column "price"`},
		{name: "index", file: sparseARFF + "{2 1}\n", expected: "not the index"},
		{name: "weight", file: cleanARFF + "Paris,1,2, {5}\n", expected: "remove the weights"},
		{name: "sparse weight", file: sparseARFF + "{0 1}, {5}\n", expected: "remove the weights"},
		{name: "open brace", file: sparseARFF + "{0 1", expected: "not the index"},
		{name: "relational", file: "@relation r\n@attribute a relational\n@data\n", expected: "line 2"},
		{name: "no rows", file: "@relation r\n@attribute a real\n@data\n", expected: "no rows"},
		{name: "no data", file: "@relation r\n@attribute a real\n", expected: "truncated"},
	})
}

func TestRead_Parquet(t *testing.T) {
	t.Parallel()
	type meta struct {
		Page string `parquet:"page"`
	}
	type sentence struct {
		Text      string    `parquet:"text"`
		N         int64     `parquet:"n"`
		Tokens    []int32   `parquet:"tokens,list"`
		Meta      meta      `parquet:"meta"`
		Embedding []float32 `parquet:"embedding,list"`
	}
	type typed struct {
		Index  int64     `parquet:"__index_level_0__"`
		At     time.Time `parquet:"at,timestamp(millisecond)"`
		Day    int32     `parquet:"day,date"`
		Amount int64     `parquet:"amount,decimal(2:18)"`
		Large  uint32    `parquet:"large"`
		Paid   bool      `parquet:"paid"`
	}
	first := sentence{"one", 1<<53 + 1, []int32{1}, meta{"1"}, []float32{1, 0.5}}
	assertDatasets(t, []readCase{
		{name: "embedding", file: encodeParquet(first, sentence{"one", 2, []int32{1, 2}, meta{"x"}, []float32{0, -2}}), expected: "float32[2][1 0.5 0 -2] " + sentencesDataset},
		{
			name: "types", file: encodeParquet(typed{7, time.Date(1960, 1, 2, 3, 4, 5, 6e6, time.UTC), 1, -125, 4e9, true}),
			expected: "index:id[7] at:ignored[1960-01-02 03:04:05.006] day:ignored[1970-01-02] amount[-1.25] large[4e+09] paid:ignored[true]",
		},
	})
	assertErrors(t, []readCase{
		{name: "truncated", file: cleanParquet[:len(cleanParquet)-9], expected: "truncated"},
		{name: "no rows", file: encodeParquet[price](), expected: "no rows"},
	})
}

func TestRead_ParquetListsLongerThanBatch(t *testing.T) {
	t.Parallel()
	type row struct{ Vector []float64 }
	for _, width := range []int{3000, 20_000} {
		var rows []row
		var expected []float64
		for i := range 5 {
			for j := range width {
				expected = append(expected, float64(i*width+j))
			}
			rows = append(rows, row{expected[i*width:]})
		}
		var file bytes.Buffer
		must(0, parquet.Write(&file, rows))
		if d := mustRead(t, file.String(), ingest.Options{}); d.RowCount != 5 || !slices.Equal(d.Array.Float64, expected) {
			t.Errorf("lists of %d came back as %d other rows", width, d.RowCount)
		}
	}
}

func TestRead_CorruptParquetDoesNotPanic(t *testing.T) {
	t.Parallel()
	for offset := range cleanParquet {
		for _, value := range []byte{0, 0x7f, 0xff} {
			file := []byte(cleanParquet)
			file[offset] = value
			if d, err := ingest.Read(t.Context(), *newSource(string(file)), ingest.Options{Budget: 1 << 26}); err == nil && d.RowCount != 3 {
				t.Errorf("byte %d as %d returned %d rows", offset, value, d.RowCount)
			}
		}
	}
}

func TestRead_XLSX(t *testing.T) {
	t.Parallel()
	day := time.Date(2024, 1, 31, 0, 0, 0, 0, time.UTC)
	two := encodeWorkbook(sheetRows{{"a", "b"}, {1, 2}}, cleanSheet)
	assertDatasets(t, []readCase{
		{name: "one column", file: encodeWorkbook(sheetRows{{"a"}, {1}, {2}}), expected: "a[1 2]"},
		{"selected sheet", two, ingest.Options{Sheet: "sheet2"}, cleanDataset},
		{
			name: "types", file: encodeWorkbook(sheetRows{{"when", "x", "paid"}, {day, 1.234, true}, {day.Add(90 * time.Minute), 2, true}}),
			expected: "when:ignored[2024-01-31|2024-01-31 01:30:00] x[1.234 2] paid:category[TRUE|TRUE]",
		},
		{name: "a date above numbers", file: encodeWorkbook(sheetRows{{day}, {}, {"a", "b", "c"}, {1, 2, 3}, {4, 5, 6}}), expected: "a[1 4] b[2 5] c[3 6]"},
	})
	assertErrors(t, []readCase{
		{name: "two sheets", file: two, expected: `"Sheet1", "Sheet2": pass --sheet`},
		{"unknown sheet", two, ingest.Options{Sheet: "Data"}, `no sheet "Data"`},
		{name: "empty", file: encodeWorkbook(), expected: "no sheet has a table"},
		{name: "non-numeric cell", file: encodeWorkbook(sheetRows{{"a", "b"}, {"x\ny", 1}, {"x", 2}, {"x", "ten"}}), expected: `line 5, column "b" has "ten"`},
	})
}

func TestRead_PixelTable(t *testing.T) {
	t.Parallel()
	table := func(name string) *dataset.Dataset {
		header := "digit"
		for i := range 64 {
			header += fmt.Sprint(",", name, i)
		}
		return mustRead(t, buildLines(header, 300, func(i int) string { return "7" + strings.Repeat(fmt.Sprint(",", i%256), 63) + ",9" }), ingest.Options{Label: "digit"})
	}
	packed, named := table("pixel"), table("answer")
	if len(packed.Columns) != 1 || len(named.Columns) != 65 {
		t.Fatalf("there are %d and %d columns", len(packed.Columns), len(named.Columns))
	}
	if !bytes.Equal(packed.Array.Uint8, named.Numbers().Uint8) || string(packed.Array.RawBytes(299, 300)) != strings.Repeat("\x2b", 63)+"\x09" {
		t.Error("the pixels differ")
	}
}

func TestRead_FullWidthLettersAreNormalized(t *testing.T) {
	t.Parallel()
	if s := mustRead(t, "city,x\nＰａｒｉｓ,1\nparis,2\nRome,3\n", ingest.Options{}).Summarize(); s.Columns[0].LevelCount != 2 {
		t.Errorf("got %+v", s.Columns[0])
	}
}
