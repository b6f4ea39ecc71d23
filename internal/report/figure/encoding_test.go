package figure

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func encodeToBytes(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func renderPNG(t *testing.T, f Figure) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(encodeToBytes(t, f.WritePNG)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

var edgeCaseLabels = []string{"日本語のとても長いラベル", "مرحبا 12", "e\u0301 🎉", "\u200d", strings.Repeat("W", 10_000), "</text>\x00\xff", ""}

func newEdgeCaseGroups(img image.Image) []RowGroup {
	items := slice.Map(edgeCaseLabels, func(label string) *RowItem {
		return &RowItem{Label: label, Image: img, Notes: []TextCell{{label, true}}, Cells: slices.Repeat([]TextCell{{Text: label}}, len(edgeCaseLabels))}
	})
	return []RowGroup{{Prototype, edgeCaseLabels[4], items}, {Criticism, "None", nil}}
}

func TestFigure_EncodesEveryKindInEveryFormat(t *testing.T) {
	t.Parallel()
	scatter := NewProjectionScatter(slice.Range(7), []float32{0, 1, 2, 3, 4, 5, 6}, make([]float32, 7))
	scatter.MarkSelections(RunSelection{Prototypes: []int{1}, Criticisms: []int{2}})
	flat := NewFeatureScatter([]int{0}, []ScatterFeature{{edgeCaseLabels[0], NewSpan([]float64{1e9}), []float64{1e9}}}, WitnessGrid{{0, 0}})
	for name, f := range map[string]Figure{
		"curve":   newMMDCurve(20, 5000),
		"gallery": Gallery(newEdgeCaseGroups(image.NewGray(image.Rect(0, 0, 200, 1)))),
		"table":   Table(slice.Map(edgeCaseLabels, func(name string) TableColumn { return TableColumn{Name: name} }), newEdgeCaseGroups(nil), ""),
		"map":     scatter.Figure(ColorByLabel("Class", edgeCaseLabels, nil)),
		"one row": flat.Figure(ColorBySign("Witness", []float64{0})),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := encodeToBytes(t, f.WriteSVG)
			if err := xml.Unmarshal(source, new(struct{})); err != nil {
				t.Error(err)
			}
			if found := regexp.MustCompile(`var\(|"NaN|[ "LM]NaN|%!`).Find(source); found != nil {
				t.Errorf("the SVG has %s", found)
			}
			if pdf := encodeToBytes(t, f.WritePDF); !bytes.HasPrefix(pdf, []byte("%PDF")) || !bytes.Contains(pdf, []byte("/FontFile2")) || len(pdf) > 200_000 {
				t.Errorf("expected a PDF with an embedded font subset, got %d bytes", len(pdf))
			}
			img := renderPNG(t, f)
			if actual, expected := img.Bounds().Dx(), toPixels(f.width+2*spacing); actual != expected {
				t.Errorf("the PNG is %d wide, expected %d", actual, expected)
			}
			for y := range img.Bounds().Dy() {
				if r, _, _, _ := img.At(img.Bounds().Dx()-3, y).RGBA(); r != 0xffff && y < img.Bounds().Dy()-1 {
					t.Fatalf("the right margin is not white at y = %d", y)
				}
			}
		})
	}
}

func TestGallery_PreservesPixelsAndOrientation(t *testing.T) {
	t.Parallel()
	quadrants := image.NewGray(image.Rect(0, 0, 2, 2))
	quadrants.Pix = []uint8{10, 70, 130, 190}
	img := renderPNG(t, Gallery([]RowGroup{{Prototype, "", []*RowItem{{Image: quadrants}}}}))
	for i, expected := range quadrants.Pix {
		x, y := toPixels(spacing+0.46*tileWidth)+(i%2*2-1)*4, toPixels(spacing+headingHeight+0.46*tileWidth)+(i/2*2-1)*4
		if actual := color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y; actual != expected {
			t.Errorf("near the center, quadrant %d is %d, expected %d", i, actual, expected)
		}
	}
}

// Labels must not be drawn as identical missing-glyph boxes, whichever system fonts are installed.
func TestWritePNG_LabelsOutsideEmbeddedFontAreDistinct(t *testing.T) {
	t.Parallel()
	labelled := func(label string) []byte {
		return encodeToBytes(t, ClassBalance([]dataset.Class{{Label: label, RowCount: 1}}).WritePNG)
	}
	for _, pair := range [][2]string{{"猫", "犬"}, {"🎉", "🐦"}, {"\U00013000", "\U00013001"}} {
		if bytes.Equal(labelled(pair[0]), labelled(pair[1])) {
			t.Errorf("%s and %s look the same", pair[0], pair[1])
		}
	}
}

func TestTextShaper_UsesVisualOrderAndIsStateless(t *testing.T) {
	t.Parallel()
	shaper, f := newTextShaper(), font.Font{Typeface: "Liberation", Variant: "Sans", Size: fontSize}
	if runs := shaper.shape("שלום 12"); runs[0].Runes.Offset != 5 {
		t.Errorf("the leftmost run starts at letter %d, expected the digits at 5", runs[0].Runes.Offset)
	}
	shaper.Box("हिन्दी", f)
	after, _, _ := shaper.Box("日本語", f)
	if alone, _, _ := newTextShaper().Box("日本語", f); after != alone {
		t.Errorf("a line is %v wide after another script, and %v alone", after, alone)
	}
}

func TestTable_ReportsOmittedColumns(t *testing.T) {
	t.Parallel()
	columns, cells := slices.Repeat([]TableColumn{{Name: strings.Repeat("name", 30)}}, 40), slices.Repeat([]TextCell{{"7", true}}, 40)
	p := parseSVG(t, Table(columns, []RowGroup{{Criticism, "One", []*RowItem{{Cells: cells}}}}, "Marked."))
	if actual := p.textLine(t, "Marked.") + " | " + p.textLine(t, "7"); actual != "Marked. | 35 more columns did not fit. | 7 | 7 | 7 | 7 | 7" {
		t.Error(actual)
	}
}
