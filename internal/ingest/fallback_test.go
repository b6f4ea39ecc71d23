package ingest_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_TrainingOptionFallback(t *testing.T) {
	t.Parallel()
	withTraining := func(file string, opts ingest.Options) ingest.Options {
		return ingest.Options{Training: mustRead(t, file, opts)}
	}
	vector := func(values ...float64) string { return encodeNPY("<f8", "2, 1", encodeLittleEndian(values...)) }
	var (
		coded      = withTraining("a,b\n1,-999\n2,3\n", ingest.Options{Missing: []string{"-999", "unknown"}})
		legacy     = withTraining("gr\xf6\xdfe;b\n1,5;2\n2,5;3\n", ingest.Options{Encoding: "windows-1252", Decimal: ingest.DecimalComma, Header: ingest.HeaderYes})
		thousands  = withTraining("a\tb\n1.200\t1\n2.500\t2\n", ingest.Options{Decimal: ingest.DecimalComma})
		headerless = withTraining("red,small\nblue,large\nred,large\nblue,small\n", ingest.Options{Header: ingest.HeaderNo})
		years      = withTraining("2001,2002\n5,6\n7,8\n", ingest.Options{Header: ingest.HeaderYes})
		sheets     = withTraining(encodeWorkbook(sheetRows{{"c", "d"}, {0, 0}}, sheetRows{{"a", "b"}, {1, 2}}), ingest.Options{Sheet: "Sheet2"})
		arrays     = withTraining(encodeNPZ("x", vector(0, 0), "emb", vector(1, 2), "cls", vector(0, 1)), ingest.Options{Array: "emb", Label: "cls"})
		lists      = withTraining("p,q,n\n\"[1, 2]\",\"[3, 4]\",5\n", ingest.Options{Array: "q"})
	)
	assertDatasets(t, []readCase{
		{"MissingCodes", "a,b\n-999.0,Unknown\n4,5\n", coded, "a[NaN 4] b[NaN 5]"},
		{"ExplicitMissingCodes", "a,b\n-999,-1\n", ingest.Options{Training: coded.Training, Missing: []string{"-1"}}, "a[-999] b[NaN]"},
		{"Encoding", "gr\xf6\xdfe;b\n3,5;4\n", legacy, "größe[3.5] b[4]"},
		{"EncodingAndDecimal", "gr\xf6\xdfe;b\n1,234;4\n", legacy, "größe[1.234] b[4]"},
		{"CleanFile", "größe,b\n1.234,4\n2.345,5.5\n", legacy, "größe[1.234 2.345] b[4 5.5]"},
		{"ExplicitDecimal", "größe;b\n1,234;4\n", ingest.Options{Training: legacy.Training, Decimal: ingest.DecimalPoint}, "größe[1234] b[4]"},
		{"ThousandsSeparator", "a\tb\n1.234\t4\n", thousands, "a[1234] b[4]"},
		{"NoHeader", "blue,small\n", headerless, "column1:category[blue] column2:category[small]"},
		{"HeaderAfterNoHeader", "column1,column2\nblue,small\n", headerless, "column1:category[blue] column2:category[small]"},
		{"NumericHeader", "2001,2002\n1,2\n", years, "2001[1] 2002[2]"},
		{"Sheet", encodeWorkbook(sheetRows{{"c", "d"}, {0, 0}}, sheetRows{{"a", "b"}, {3, 4}}), sheets, "a[3] b[4]"},
		{"OtherSheetName", encodeWorkbook(sheetRows{{"a", "b"}, {3, 4}}), sheets, "a[3] b[4]"},
		{"CSVAfterSheet", "a,b\n3,4\n", sheets, "a[3] b[4]"},
		{"ArrayAndLabel", encodeNPZ("x", vector(0, 0), "emb", vector(3, 4), "cls", vector(1, 0)), arrays, "float64[1][3 4] cls:label[1|0]"},
		{"OtherArrayName", encodeNPZ("rows", vector(3, 4), "cls", vector(1, 0)), arrays, "float64[1][3 4] cls:label[1|0]"},
		{"NPYAfterArray", vector(3, 4), arrays, "float64[1][3 4]"},
		{"ListColumn", "p,q\n\"[0, 0]\",\"[5, 6]\"\n", lists, "float64[2][5 6] p:ignored[[0, 0]]"},
	})
	assertErrors(t, []readCase{
		{"ContentErrorBehindEncoding", "gr\xf6\xdfe;b\n1;2\n3;x\n", legacy, `column "b" has "x"`},
		{"ContentErrorInCleanFile", "größe,b\n1,2\nx,3\n", legacy, `column "größe" has "x"`},
		{"ContentErrorInCSVAfterSheet", "a,b\n1,2\n3,x\n", sheets, `column "b" has "x"`},
	})

	t.Run("InheritedOptionsAreReportedButNotRecorded", func(t *testing.T) {
		var notices []string
		opts := ingest.Options{Training: legacy.Training, Notify: func(notice string) { notices = append(notices, notice) }}
		for _, d := range []*dataset.Dataset{mustRead(t, "gr\xf6\xdfe;b\n3,5;4\n", opts), mustRead(t, "a,b\n-999,1\n", coded)} {
			if !reflect.DeepEqual(d.ReadOptions, dataset.ReadOptions{}) {
				t.Errorf("recorded %+v, expected no options", d.ReadOptions)
			}
		}
		if actual := strings.Join(notices, " "); !strings.Contains(actual, "with --encoding windows-1252, as") {
			t.Errorf("notices are %q, expected one that names only the encoding", actual)
		}
	})
}
