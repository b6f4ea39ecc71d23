package ingest_test

import (
	"slices"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_ZipNameEncoding(t *testing.T) {
	t.Parallel()
	image := encodeGreyPNG(8, 1)
	for name, test := range map[string]struct {
		option   string
		encoding encoding.Encoding
		expected []string
	}{
		"Cyrillic":           {"cp866", charmap.CodePage866, []string{"бананы", "яблоки"}},
		"WesternEuropean":    {"cp850", charmap.CodePage850, []string{"Bär", "Bör"}},
		"BackslashTrailByte": {"shift_jis", japanese.ShiftJIS, []string{"ソ", "表"}},
		"UTF8WithOption":     {"cp866", encoding.Nop, []string{"бананы", "яблоки"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var entries []string
			for _, label := range test.expected {
				entries = append(entries, must(test.encoding.NewEncoder().String(label))+"/a.png", image)
			}
			if labels := mustRead(t, encodeZip(entries...), ingest.Options{Encoding: test.option}).Labels(); !slices.Equal(labels, test.expected) {
				t.Errorf("got labels %q, expected %q", labels, test.expected)
			}
		})
	}
	assertDatasets(t, []readCase{{name: "TableNeedsNoOption", file: encodeZip("\x84.csv", cleanCSV), expected: cleanDataset}})
	assertErrors(t, []readCase{
		{name: "NoOption", file: encodeZip("B\x84r/a.png", image, "B\x94r/a.png", image), expected: `"B\x84r/a.png" is not UTF-8: pass --encoding`},
		{name: "WrongCodePage", file: encodeZip("\xff/a.png", image), opts: ingest.Options{Encoding: "shift_jis"}, expected: "pass --encoding"},
	})
}
