package ingest_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

const (
	cleanCSV     = "city,price,count\nZürich,1234.5,1200\nParis,-0.25,\nParis,20,3\n"
	cleanDataset = "city:category[Zürich|Paris|Paris] price[1234.5 -0.25 20] count[1200 NaN 3]"
)

func editCleanCSV(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }

// buildLines returns a header and n rows.
func buildLines(header string, n int, row func(i int) string) string {
	var file strings.Builder
	file.WriteString(header + "\n")
	for i := range n {
		file.WriteString(row(i) + "\n")
	}
	return file.String()
}

func TestRead_CSVDialects(t *testing.T) {
	t.Parallel()
	var cases []readCase
	for name, file := range map[string]string{
		"clean":              cleanCSV,
		"byte-order mark":    "\uFEFF" + cleanCSV,
		"UTF-16":             must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(editCleanCSV(",", "\t"))),
		"CRLF":               editCleanCSV("\n", "\r\n"),
		"CR":                 editCleanCSV("\n", "\r"),
		"no last line end":   strings.TrimSpace(cleanCSV),
		"pipes":              editCleanCSV(",", "|"),
		"decimal commas":     editCleanCSV(",", ";", ".", ","),
		"quoted commas":      editCleanCSV("1234.5", `"1234,5"`, "-0.25", `"-0,25"`),
		"thousands commas":   editCleanCSV("1234.5", `"1,234.5"`, "1200", `"1,200"`),
		"thousands points":   editCleanCSV("1234.5", "1.234,5", "1200", "1.200", ",", ";", ".", ","),
		"thousands spaces":   editCleanCSV("1234.5", "1\u00a0234,5", ",", ";", ".", ","),
		"money":              editCleanCSV("1234.5", `"$1,234.50"`, "-0.25", "($0.25)", ",20,", ",$20,"),
		"units":              editCleanCSV("1200", "1200 kg", ",3", ",3 kg"),
		"typographic minus":  editCleanCSV("-", "−"),
		"spaces":             editCleanCSV(",", " , ", "Paris", " Paris"),
		"NUL":                editCleanCSV("Paris", "Paris\x00"),
		"NA":                 editCleanCSV("0.25,", "0.25,NA"),
		"spreadsheet error":  editCleanCSV("0.25,", "0.25,#DIV/0!"),
		"title":              "Prices, by city\n\n" + cleanCSV,
		"padded title":       "Prices,,\n,,\n" + cleanCSV,
		"details":            "Exported,2024-01-31\nBy,Sales\n" + cleanCSV,
		"separator line":     "sep=;\n" + editCleanCSV(",", ";"),
		"underlined header":  editCleanCSV("count\n", "count\n-,-,-\n"),
		"empty rows":         editCleanCSV("\n", "\n,,\n \n\n"),
		"empty columns":      editCleanCSV("\n", ",,\n"),
		"empty first column": "," + editCleanCSV("\n", "\n,"),
	} {
		cases = append(cases, readCase{name: name, file: file, expected: cleanDataset})
	}
	latin := must(charmap.Windows1252.NewEncoder().String(cleanCSV))
	assertDatasets(t, append(cases, readCase{"encoding", latin, ingest.Options{Encoding: "latin1"}, cleanDataset}))
	assertErrors(t, []readCase{
		{name: "unnamed encoding", file: latin, expected: "line 2 is not UTF-8 text: pass --encoding"},
		{name: "unknown encoding", file: cleanCSV, opts: ingest.Options{Encoding: "klingon"}, expected: "unknown"},
		{name: "UTF-16 without a mark", file: "a\x00\n\x001\x00", expected: "--encoding utf-16le"},
		{name: "short row", file: cleanCSV + "Paris,1", expected: "line 5 has a different number of cells (2)"},
		{name: "long row", file: cleanCSV + "Paris,1,2,3", expected: "put quotes"},
		{name: "open quote", file: cleanCSV + "Paris,1,\"2\nParis,1,2\n", expected: "line 5"},
		{name: "totals", file: cleanCSV + "Total,5,7\n", expected: "line 5 looks like a row of totals"},
		{name: "header alone", file: "a,b\n", expected: "no rows"},
		{name: "infinity", file: editCleanCSV("1200", "inf"), expected: `line 2, column "count" is infinite`},
		{name: "a non-numeric cell", file: editCleanCSV("-0.25", "not sold"), expected: `pass --missing "not sold", --ignore "price"`},
	})
}

func TestRead_CustomMissingMarkers(t *testing.T) {
	t.Parallel()
	missing := func(markers ...string) ingest.Options { return ingest.Options{Missing: markers} }
	assertDatasets(t, []readCase{
		{"a word", editCleanCSV("0.25,", "0.25, Not Counted"), missing("unknown", "not counted"), cleanDataset},
		{"a code", editCleanCSV("0.25,", "0.25,-999.0"), missing("-999"), cleanDataset},
		{"a code among amounts", editCleanCSV("0.25,", "0.25,-999.0", "1200", "$1200"), missing("-999"), cleanDataset},
		{"infinity", editCleanCSV("0.25,", "0.25,inf"), missing("+Inf"), cleanDataset},
		{"a level", editCleanCSV("Zürich", "unknown"), missing("unknown"), strings.Replace(cleanDataset, "Zürich", "", 1)},
	})
}

func TestRead_HeaderInference(t *testing.T) {
	t.Parallel()
	yes, no := ingest.Options{Header: ingest.HeaderYes}, ingest.Options{Header: ingest.HeaderNo}
	assertDatasets(t, []readCase{
		{name: "none", file: "1,2,3\n4,5,6\n", expected: "column1[1 4] column2[2 5] column3[3 6]"},
		{name: "none, one column", file: "0\n0\n10\n", expected: "column1[0 0 10]"},
		{name: "none, with a class", file: "5.1,a\n4.9,b\n4,b\n", expected: "column1[5.1 4.9 4] column2:category[a|b|b]"},
		{name: "none, all text", file: "a,x\na,y\nb,x\n", expected: "column1:category[a|a|b] column2:category[x|y|x]"},
		{name: "none, sparse", file: "1,,\n4,5,7\n3,2,1\n", expected: "column1[1 4 3] column2[NaN 5 2] column3[NaN 7 1]"},
		{name: "none, decimal commas", file: "1,5;2,5\n3,5;4,5\n", expected: "column1[1.5 3.5] column2[2.5 4.5]"},
		{name: "none, under a title", file: "Heights\n\n1,7\n3,4\n", expected: "column1[1 3] column2[7 4]"},
		{name: "savetxt", file: "1.5e+00  2\n3 4\n", expected: "column1[1.5 3] column2[2 4]"},
		{name: "savetxt with names", file: "# a,b\n1,2\n3,4\n", expected: "a[1 3] b[2 4]"},
		{name: "all text", file: "a,b\nx,y\nx,y\n", expected: "a:category[x|x] b:category[y|y]"},
		{name: "text with spaces", file: "size\nx 1\nx 1\n1 2\n", expected: "size:category[x 1|x 1|1 2]"},
		{name: "one row", file: "a,b\n1,2\n", expected: "a[1] b[2]"},
		{name: "title over one column", file: "Heights\n\nvalue\n1\n2\n3\n", expected: "value[1 2 3]"},
		{name: "pandas' index", file: ",a\n0,5\n1,6\n", expected: "index:id[0|1] a[5 6]"},
		{name: "pandas' numbers", file: "0,1\n0.5,2\n1,3\n", expected: "0[0.5 1] 1[2 3]"},
		{name: "R's row names", file: "a,b\nx,1,2\ny,3,4\n", expected: "index:id[x|y] a[1 3] b[2 4]"},
		{name: "repeated and absent names", file: "a,A,\n1,2,3\n", expected: "a[1] A_2[2] column3[3]"},
		{name: "explicit yes", file: "0,1\n2,3\n", opts: yes, expected: "0[2] 1[3]"},
		{name: "explicit no", file: "0,1\n2,3\n", opts: no, expected: "column1[0 2] column2[1 3]"},
	})
	assertErrors(t, []readCase{
		{name: "counting", file: "0,1\n2,3\n5,4\n", expected: "--header yes or --header no"},
		{name: "years", file: "country,2019,2020\nChad,1,5\nPeru,3,4\n", expected: "--header yes"},
		{name: "a non-numeric cell in the first row", file: "1,x,7\n1,2,3\n4,5,6\n", expected: "--header yes"},
		{name: "none, and a short first row", file: "1,2\n1,5,3\n4,5,6\n", expected: "line 1 has a different number of cells"},
		{name: "too many names", file: "a,b,c\n1,2\n3,4\n", expected: "line 1 has 3 names"},
	})
}

func TestRead_DecimalMarks(t *testing.T) {
	t.Parallel()
	const ambiguous = "a;b\n1.200;1\n3;2\n"
	comma := ingest.Options{Decimal: ingest.DecimalComma}
	assertDatasets(t, []readCase{
		{name: "explicit comma", file: ambiguous, opts: comma, expected: "a[1200 3] b[1 2]"},
		{name: "explicit point", file: ambiguous, opts: ingest.Options{Decimal: ingest.DecimalPoint}, expected: "a[1.2 3] b[1 2]"},
		{name: "shown by another column", file: "a;b\n1.200;0.5\n", expected: "a[1.2] b[0.5]"},
		{name: "points between tabs", file: "a\tb\n1.200\t1\n", expected: "a[1.2] b[1]"},
		{name: "a mark for each column", file: "a;b\n1,5;0.5\n", expected: "a[1.5] b[0.5]"},
		{name: "one column", file: "a\n1,5\n2\n-0,25\n", expected: "a[1.5 2 -0.25]"},
		{name: "one column, explicit", file: "1,5\n2,25\n", opts: comma, expected: "column1[1.5 2.25]"},
	})
	assertErrors(t, []readCase{
		{name: "point", file: ambiguous, expected: `line 2, column "a" has "1.200", whose mark`},
		{name: "comma between tabs", file: "a\tb\n1,200\t1\n", expected: "--decimal"},
		{name: "after the sampled rows", file: "a;b\n" + strings.Repeat("1;2\n", 200) + "1;1.200\n", expected: "line 202"},
		{name: "both in a column", file: "a;b\n1,5;1\n2,5;1\n3.5;1\n", expected: `"3.5" among numbers with a decimal comma`},
		{name: "unknown mark", file: cleanCSV, opts: ingest.Options{Decimal: "dot"}, expected: "point or comma"},
	})
}

func TestRead_InferredRoles(t *testing.T) {
	t.Parallel()
	cycle := func(cells ...string) func(int) string { return func(i int) string { return cells[i%len(cells)] } }
	formatNumbered := func(format string, period int) func(int) string {
		return func(i int) string { return fmt.Sprintf(format, i%period) }
	}
	const rows = 600
	for _, c := range []struct {
		name     string
		cell     func(int) string
		expected dataset.Role
	}{
		{"time", formatNumbered("1700000%03d.5", rows), dataset.Feature},
		{"year", cycle("2007", "2008"), dataset.Feature},
		{"paid", formatNumbered("%d", rows), dataset.Feature},
		{"index", formatNumbered("%d.5", rows), dataset.Feature},
		{"sales to date", formatNumbered("%d", rows), dataset.Feature},
		{"share", cycle("12%", "7.5 %", "?"), dataset.Feature},
		{"ID", formatNumbered("%d", rows), dataset.ID},
		{"PassengerId", formatNumbered("%d", rows), dataset.ID},
		{"Unnamed: 0", formatNumbered("%d", rows), dataset.ID},
		{"store_id", formatNumbered("%d", 4), dataset.Category},
		{"class", cycle("1st", "2nd", "3rd"), dataset.Category},
		{"month", cycle("May", "June"), dataset.Category},
		{"season", cycle("2019_20", "2020_21"), dataset.Category},
		{"active", cycle("True", "FALSE", ""), dataset.Category},
		{"id", formatNumbered("%d", 4), dataset.Ignored},
		{"name", formatNumbered("Person %d", rows), dataset.Ignored},
		{"town", formatNumbered("Town %d", 290), dataset.Ignored},
		{"ticket", func(i int) string { return strings.Repeat("PC ", i%3/2) + fmt.Sprint(i) }, dataset.Ignored},
		{"empty", cycle("", "NA"), dataset.Ignored},
		{"ISO", cycle("2024-01-31", "2024-02-01T10:00:00Z"), dataset.Ignored},
		{"dotted", cycle("31.01.2024", "1.2.24"), dataset.Ignored},
		{"spelt", cycle("31 Jan 2024", `"February 1, 2024"`), dataset.Ignored},
		{"clock", cycle("9:30", "10:15 PM"), dataset.Ignored},
		{"order_date", cycle("45306", "45307"), dataset.Ignored},
	} {
		file := buildLines(c.name+",x", rows, func(i int) string { return c.cell(i) + ",1" })
		if actual := mustRead(t, file, ingest.Options{}).Columns[0].Role; actual != c.expected {
			t.Errorf("%s is %s, expected %s", c.name, actual, c.expected)
		}
	}
}

func TestRead_RequestedRoles(t *testing.T) {
	t.Parallel()
	const file = "id,Kind,a,b\n01,1.0,5,7\n02,NA,6,7\n"
	assertDatasets(t, []readCase{
		{name: "none", file: file, expected: "id:id[01|02] Kind[1 NaN] a[5 6] b[7 7]"},
		{"all", file, ingest.Options{Label: " kind", ID: "A", Ignore: []string{"b"}, Roles: roles{"ID": dataset.Feature}},
			"id[1 2] Kind:label[1|] a:id[5|6] b:ignored[7|7]"},
		{"another id", file, ingest.Options{ID: "a", Roles: roles{"b": dataset.Category}},
			"id:ignored[01|02] Kind[1 NaN] a:id[5|6] b:category[7|7]"},
		{name: "index and id", file: ",id,a\n0,x,5\n1,y,6\n", expected: "index:ignored[0|1] id:id[x|y] a[5 6]"},
	})
	assertErrors(t, []readCase{
		{"unknown column", file, ingest.Options{Label: "class"}, `no column "class": use one of "id", "Kind", "a", "b"`},
		{"unknown role", file, ingest.Options{Roles: roles{"a": "weight"}}, `unknown role "weight"`},
		{"two labels", file, ingest.Options{Label: "a", Roles: roles{"b": dataset.Label}}, "both the label"},
		{"nothing to compare", file, ingest.Options{Ignore: []string{"kind", "a", "b"}}, "no number or category"},
	})
}

func TestRoleError_SuggestedRoleResolvesError(t *testing.T) {
	t.Parallel()
	formatNumbered := func(i int) string { return fmt.Sprintf("%d,1", i) }
	for _, c := range []readCase{
		{name: "non-numeric cell", file: "a,b\n1,1\n\nabout 2,1\n3,1\n", expected: `line 4, column "a" has "about 2", which is not a number`},
		{name: "after the sampled rows", file: buildLines("a,b", 500, formatNumbered) + "oops,1\n", expected: "line 502"},
		{name: "the same word often", file: buildLines("a,b", 30, formatNumbered) + strings.Repeat("unknown,1\n", 60), expected: "line 32"},
		{"words as a feature", "a,b\nx,1\nx,2\n", ingest.Options{Roles: roles{"a": dataset.Feature}}, "not a number"},
		{
			"too many indicators", buildLines("a,b", 2000, func(i int) string { return formatNumbered(i % 1000) }),
			ingest.Options{Roles: roles{"a": dataset.Category}, Budget: 10_000_000}, "exceeds the limit of 250",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			_, err := ingest.Read(t.Context(), *newSource(c.file), c.opts)
			roleErr, ok := errors.AsType[*ingest.RoleError](err)
			if !ok || roleErr.Column != "a" || !strings.Contains(err.Error(), c.expected) {
				t.Fatalf("got %v, expected a RoleError with %q", err, c.expected)
			}
			mustRead(t, c.file, ingest.Options{Roles: roles{"a": roleErr.Roles[0]}})
		})
	}
}

func TestRead_QuotesAcrossBlocks(t *testing.T) {
	t.Parallel()
	const rows = 20_000
	for name, last := range map[string]string{"strict": "disk", "bare quote": `5" disk`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			notes := slices.Repeat([]string{"one,\n\"two\"\nthree"}, rows)
			notes[rows-1] = last
			file := buildLines("n,note", rows-1, func(i int) string { return fmt.Sprintf("%d,\"one,\n\"\"two\"\"\nthree\"\n", i) })
			file += fmt.Sprintf("%d,%s\n", rows-1, last)
			d := mustRead(t, file, ingest.Options{})
			if !slices.Equal(d.Columns[1].Text, notes) {
				t.Error("the notes differ")
			}
			for row, n := range d.Columns[0].Numbers {
				if n != float64(row) {
					t.Fatalf("row %d has %v", row, n)
				}
			}
			assertErrors(t, []readCase{{name: "line", file: file + "1\n", expected: fmt.Sprintf("line %d ", 4*rows-1)}})
		})
	}
}
