package dataset

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func newArrayDataset(p matrix.Precision, shape ...int) *Dataset {
	width := 1
	for _, side := range shape {
		width *= side
	}
	d := &Dataset{RowCount: 2, Array: &Array{Shape: shape, Matrix: matrix.NewMatrix(p, 2, width)}}
	if p == matrix.Float32 {
		d.Array.Float32[0] = -1
	}
	return d
}

func newConstantTable(width int, value float64) *Dataset {
	return &Dataset{RowCount: 1, Columns: slices.Repeat([]Column{{Role: Feature, Numbers: []float64{value}}}, width)}
}

func TestSummarize_DefaultScaleAndImageLayout(t *testing.T) {
	for i, test := range []struct {
		d     *Dataset
		scale Scale
		image string
	}{
		{newArrayDataset(matrix.Uint8, 28, 28), Pixel, "28 28 1"},
		{newArrayDataset(matrix.Uint8, 8, 9, 3), Pixel, "8 9 3"},
		{newArrayDataset(matrix.Uint8, 784), Pixel, "28 28 1"},
		{newArrayDataset(matrix.Uint8, 10), Pixel, ""},
		{newArrayDataset(matrix.Float32, 1, 16, 16), None, "16 16 1"},
		{newArrayDataset(matrix.Float32, 256), None, ""},
		{newArrayDataset(matrix.Float32, 100, 3), None, ""},
		{newConstantTable(64, 255), Pixel, "8 8 1"},
		{newConstantTable(192, 3), Pixel, "8 8 3"},
		{newConstantTable(49, 3), Robust, ""},
		{newConstantTable(64, 256), Robust, ""},
		{newConstantTable(64, 0.5), Robust, ""},
	} {
		s, image := test.d.Summarize(), ""
		if s.ImageLayout != nil {
			image = fmt.Sprint(s.ImageLayout.Height, s.ImageLayout.Width, s.ImageLayout.ChannelCount)
		}
		if s.DefaultScale != test.scale || image != test.image {
			t.Errorf("case %d: got %s and %q, expected %s and %q", i, s.DefaultScale, image, test.scale, test.image)
		}
	}
}

func TestDraw_PixelPositions(t *testing.T) {
	d := newArrayDataset(matrix.Uint8, 8, 9, 3)
	copy(d.Array.Uint8[d.Array.Width+(2*9+5)*3:], []uint8{10, 20, 30})
	if actual := color.RGBAModel.Convert(d.Summarize().ImageLayout.Draw(d, 1).At(5, 2)); actual != (color.RGBA{10, 20, 30, 255}) {
		t.Errorf("got %v", actual)
	}
}

func TestSummarize_CountsClassesLevelsAndMissingCells(t *testing.T) {
	s := (&Dataset{RowCount: 5, Columns: []Column{
		{Role: Label, Text: []string{"10", "Straße", "9", " STRASSE", ""}},
		{Role: Category, Text: []string{"a", "A", "", "b", "b"}},
		{Role: Feature, Numbers: []float64{1, 1, math.NaN(), 1, 1}},
	}}).Summarize()
	if actual := fmt.Sprint(s.Classes, s.FeatureCount, s.MissingCount, s.HasIdenticalRows); actual != "[{9 1} {10 1} {Straße 2}] 4 3 false" {
		t.Errorf("got %s", actual)
	}
}

func TestValidate_ReportsCause(t *testing.T) {
	infinite := newArrayDataset(matrix.Float32, 3)
	infinite.Array.Float32[5] = float32(math.Inf(-1))
	for cause, d := range map[string]*Dataset{
		"no rows":               {},
		"row 1, column 2":       infinite,
		`row 0, column "depth"`: {RowCount: 1, Columns: []Column{{Name: "depth", Role: Feature, Numbers: []float64{math.Inf(1)}}}},
		"no number or category": {RowCount: 1, Columns: []Column{{Role: Label, Text: []string{"a"}}}},
	} {
		if err := d.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, expected %q", err, cause)
		}
	}
}
