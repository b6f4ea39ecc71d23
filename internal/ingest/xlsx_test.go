package ingest_test

import (
	"archive/zip"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

// editWorkbook returns a workbook of one sheet, at B2, after a change.
func editWorkbook(rows sheetRows, change func(*excelize.File)) string {
	book := must(excelize.OpenReader(strings.NewReader(encodeWorkbook(rows))))
	defer book.Close()
	change(book)
	return must(book.WriteToBuffer()).String()
}

func encodeMergedWorkbook(rows sheetRows, ranges ...string) string {
	return editWorkbook(rows, func(book *excelize.File) {
		for _, r := range ranges {
			first, last, _ := strings.Cut(r, ":")
			must(0, book.MergeCell("Sheet1", first, last))
		}
	})
}

// encodeFormattedWorkbook applies the number format to a and b, the cells of the first column.
func encodeFormattedWorkbook(format string, from1904 bool, a, b float64) string {
	return editWorkbook(sheetRows{{"a", "x"}, {a, 1}, {b, 2}}, func(book *excelize.File) {
		must(0, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		must(0, book.SetCellStyle("Sheet1", "B3", "B4", must(book.NewStyle(&excelize.Style{CustomNumFmt: &format}))))
	})
}

// replaceWorkbookXML replaces text in a workbook's XML.
func replaceWorkbookXML(file, old, replacement string) string {
	var entries []string
	for _, f := range must(zip.NewReader(strings.NewReader(file), int64(len(file)))).File {
		entries = append(entries, f.Name, strings.Replace(string(must(io.ReadAll(must(f.Open())))), old, replacement, 1))
	}
	return encodeZip(entries...)
}

func TestRead_XLSXMergedCells(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "down", file: encodeMergedWorkbook(sheetRows{cleanSheet[0], cleanSheet[1], cleanSheet[2], {nil, 20, 3}}, "B4:B5"), expected: cleanDataset},
		{name: "over an empty row", file: encodeMergedWorkbook(cleanSheet, "B4:B5"), expected: cleanDataset},
		{name: "over an empty column", file: encodeMergedWorkbook(sheetRows{{"a", nil, "b"}, {1, nil, 2}}, "B2:C2", "B3:C3"), expected: "a[1] b[2]"},
		{name: "title and note", file: encodeMergedWorkbook(slices.Concat(sheetRows{{"Prices"}}, cleanSheet, sheetRows{{"Source: shop"}}), "B2:D2", "B8:D8"), expected: cleanDataset},
		{
			name: "header", file: encodeMergedWorkbook(sheetRows{{nil, "a"}, {nil, "mean", "std"}, {"g"}, {"x", 1, 2}, {"y", 3, 4}, {"z", 5, 6}}, "C2:D2"),
			expected: "g:ignored[x|y|z] a mean[1 3 5] a std[2 4 6]",
		},
	})
}

func TestRead_XLSXNumbersStoredAsText(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "with commas", file: encodeWorkbook(sheetRows{{"a", "b", "c"}, {"18,7", "3.650", 3.775}, {0.5, "-1.200", 2}}), expected: "a[18.7 0.5] b[3650 -1200] c[3.775 2]"},
		{name: "with points", file: encodeWorkbook(sheetRows{{"a", "b"}, {"18.7", "3.650"}, {0.5, "1.200"}}), expected: "a[18.7 0.5] b[3.65 1.2]"},
		{"by the flag", encodeWorkbook(sheetRows{{"b", "c"}, {"3.650", 3.775}, {"1.200", 2}}), ingest.Options{Decimal: ingest.DecimalComma}, "b[3650 1200] c[3.775 2]"},
	})
}

func TestRead_XLSXFormulas(t *testing.T) {
	t.Parallel()
	count := func(cell string) string {
		return replaceWorkbookXML(encodeWorkbook(cleanSheet), `<c r="D3"><v>1200</v></c>`, `<c r="D3"`+cell+"</c>")
	}
	assertDatasets(t, []readCase{
		{name: "computed", file: count("><f>2+3</f><v>5</v>"), expected: strings.Replace(cleanDataset, "1200", "5", 1)},
		{name: "empty text", file: count(` t="str"><f>""</f><v></v>`), expected: strings.Replace(cleanDataset, "1200", "NaN", 1)},
	})
	assertErrors(t, []readCase{
		{name: "empty value", file: count("><f>2+3</f><v/>"), expected: "cell D3 has a formula"},
		{name: "no value", file: count(` t="str"><f>2+3</f>`), expected: "cell D3 has a formula"},
	})
}

func TestRead_XLSXNumberFormats(t *testing.T) {
	t.Parallel()
	assertDatasets(t, []readCase{
		{name: "dates from 1900", file: encodeFormattedWorkbook("yyyy-mm-dd", false, 45322, 45323), expected: "a:ignored[2024-01-31|2024-02-01] x[1 2]"},
		{name: "dates from 1904", file: encodeFormattedWorkbook("yyyy-mm-dd", true, 43860, 43861), expected: "a:ignored[2024-01-31|2024-02-01] x[1 2]"},
		{name: "durations", file: encodeFormattedWorkbook("[h]:mm:ss", false, 0.25, 1.5), expected: "a[21600 129600] x[1 2]"},
		{name: "codes", file: encodeFormattedWorkbook("00000", false, 10001, 2139), expected: "a:ignored[10001|02139] x[1 2]"},
	})
}

func TestRead_XLSXExpansionLimit(t *testing.T) {
	t.Parallel()
	small := ingest.Options{Budget: 640 << 10}
	long := append(sheetRows{{"a", "b"}, {strings.Repeat("x", 30_000), 1}}, slices.Repeat(sheetRows{{nil, 1}}, 20)...)
	assertErrors(t, []readCase{
		{"markup", replaceWorkbookXML(encodeWorkbook(cleanSheet), "<sheetData>", "<sheetData>"+strings.Repeat(" ", 300<<10)), small, "exceeds the limit of 256 KiB"},
		{"merged text", encodeMergedWorkbook(long, "B3:B23"), small, "exceeds the limit of 256 KiB"},
	})
}

func TestRead_XLSXDateFormats(t *testing.T) {
	t.Parallel()
	const dates, numbers = "a:ignored[2024-01-31|2024-02-01] x[1 2]", "a[45322 45323] x[1 2]"
	var cases []readCase
	for format, expected := range map[string]string{
		"yyyymmdd": dates, "m/d": dates, "mmmm": dates, "yyyy": dates, "DDD": dates, "[$-F800]dddd": dates, `yyyy"年"m"月"`: dates, "d;@": dates,
		`0 "days"`: numbers, `0.0\m`: numbers, "[Red]0.00": numbers, "0.00E+00": numbers, "General": numbers, "#,##0 [$USD]": numbers, "# ?/?": numbers,
		`_-* #,##0.00\ "DM"_-`: numbers, "0.0_m": numbers, "##0.0e+0": numbers, "@": numbers,
	} {
		cases = append(cases, readCase{name: format, file: encodeFormattedWorkbook(format, false, 45322, 45323), expected: expected})
	}
	applyBuiltInFormat := func(id int, first, last string, rows sheetRows) string {
		return editWorkbook(rows, func(book *excelize.File) {
			must(0, book.SetCellStyle("Sheet1", first, last, must(book.NewStyle(&excelize.Style{NumFmt: id}))))
		})
	}
	assertDatasets(t, append(cases,
		readCase{name: "BuiltInMonthYear", file: applyBuiltInFormat(17, "B3", "B4", sheetRows{{"a", "x"}, {45322, 1}, {45323, 2}}), expected: dates},
		readCase{name: "MinutesAndSeconds", file: encodeFormattedWorkbook("mm:ss.0", false, 90.5/86400, 30.0/86400), expected: "a[90.5 30] x[1 2]"},
		readCase{name: "ElapsedMinutes", file: encodeFormattedWorkbook("[m]", false, 0.25, 0.5), expected: "a[21600 43200] x[1 2]"},
		readCase{name: "TimeOfDay", file: encodeFormattedWorkbook("h:mm", false, 0.25, 0.5), expected: "a:ignored[06:00:00|12:00:00] x[1 2]"},
		readCase{name: "DatesInHeader", file: applyBuiltInFormat(14, "B2", "C2", sheetRows{{45322, 45323}, {5, 8}, {2, 3}}), expected: "2024-01-31[5 2] 2024-02-01[8 3]"},
	))
}

func TestRead_XLSXSheetSelection(t *testing.T) {
	t.Parallel()
	measurements := sheetRows{{"weight"}, {3.5}, {1.5}, {9}}
	for name, c := range map[string]struct {
		file, requested, expectedSheet string
	}{
		"OnlySheet":                   {encodeWorkbook(measurements), "", "Sheet1"},
		"OneColumnBesideTableOfNotes": {encodeWorkbook(sheetRows{{"Author", "Ann"}, {"Unit", "kg"}}, measurements), "", "Sheet2"},
		"OneColumnBesideNotes":        {encodeWorkbook(measurements, sheetRows{{"Notes"}, {"In kg"}, {"Rounded"}, {"By Ann"}, {"Draft"}}), "", "Sheet1"},
		"Requested":                   {encodeWorkbook(cleanSheet, measurements), "sheet2", "Sheet2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, notices := readWithNotices(t, c.file, ingest.Options{Sheet: c.requested})
			if actual := formatDataset(d); actual != "weight[3.5 1.5 9]" || !strings.Contains(notices, `sheet "`+c.expectedSheet+`"`) {
				t.Errorf("got %s with notices %q, expected the weights of %s", actual, notices, c.expectedSheet)
			}
		})
	}
	assertErrors(t, []readCase{
		{name: "OneColumnBesideSummary", file: encodeWorkbook(measurements, sheetRows{{"mean", 4.7}, {"count", 3}}), expected: `"Sheet1", "Sheet2": pass --sheet`},
	})
}

func TestRead_XLSXCells(t *testing.T) {
	t.Parallel()
	replaceCell := func(markup string) string {
		return replaceWorkbookXML(encodeWorkbook(sheetRows{{"a", "x"}, {777, 1}}), `<c r="B3"><v>777</v></c>`, markup)
	}
	assertDatasets(t, []readCase{
		{name: "InlineRichText", file: replaceCell(`<c r="B3" t="inlineStr"><is><r><t>b_x000D_</t></r><r><t>c</t></r><rPh><t>d</t></rPh></is></c>`), expected: "a:ignored[b\nc] x[1]"},
		{name: "CharacterReferences", file: replaceCell(`<c r="B3" t="str"><v>a&amp;&#x42;<!-- c --><![CDATA[<&>]]></v></c>`), expected: "a:ignored[a&B<&>] x[1]"},
		{name: "PrefixAndSpaces", file: replaceCell("<x:c r = 'B3' >\n<x:f/> <x:v>5</x:v >\n</x:c>"), expected: "a[5] x[1]"},
		{name: "DeclaredEncoding", file: replaceWorkbookXML(replaceCell("<c r=\"B3\" t=\"str\"><v>\xe9</v></c>"), "UTF-8\"?>\n<worksheet", "ISO-8859-1\"?><worksheet"), expected: "a:ignored[é] x[1]"},
		{name: "NoReference", file: replaceCell(`<c/><c><v>5</v></c>`), expected: "a[5] x[1]"},
		{name: "NoteAfterMultilineCell", file: encodeWorkbook(sheetRows{{"a", "x"}, {"b", 5}, {"c", 7}, {"d\ne", 2}, {}, {"Draft"}}), expected: "a:ignored[b|c|d\ne] x[5 7 2]"},
	})
	assertErrors(t, []readCase{
		{name: "UnknownSharedString", file: replaceCell(`<c r="B3" t="s"><v>99</v></c>`), expected: `cell B3 refers to shared string "99"`},
		{name: "UnknownEntity", file: replaceCell(`<c r="B3" t="str"><v>&nbsp;</v></c>`), expected: "corrupt"},
		{name: "InvalidUTF8", file: replaceCell("<c r=\"B3\" t=\"str\"><v>\xe9</v></c>"), expected: "corrupt"},
		{name: "Truncated", file: replaceWorkbookXML(encodeWorkbook(cleanSheet), "</worksheet>", ""), expected: "corrupt"},
		{name: "UnclosedElement", file: replaceCell(`<c r="B3"><v>5</c>`), expected: "corrupt"},
	})
}
