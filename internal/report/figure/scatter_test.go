package figure

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestNewProjectionScatter_PreservesAspectRatio(t *testing.T) {
	t.Parallel()
	for _, corner := range [][2]float32{{1, 1}, {30, 1}, {1, 30}} {
		s := NewProjectionScatter([]int{0, 1}, []float32{0, corner[0]}, []float32{0, corner[1]})
		actual := s.AspectRatio * float64((s.X[1]-s.X[0])/(s.Y[1]-s.Y[0]))
		if expected := float64(corner[0] / corner[1]); math.Abs(actual/expected-1) > 1e-4 || min(s.X[0], s.Y[0]) <= 0 || max(s.X[1], s.Y[1]) >= 1 {
			t.Errorf("a step of %v is drawn from (%v, %v) to (%v, %v) with aspect ratio %v", corner, s.X[0], s.Y[0], s.X[1], s.Y[1], s.AspectRatio)
		}
	}
}

func TestDrawOrder_VisitsEveryPointOnce(t *testing.T) {
	t.Parallel()
	for _, pointCount := range []int{1, 2, 600, 100_000} {
		if !slices.Equal(slices.Sorted(newScatter(slice.Range(pointCount), 1).drawOrder), slice.Range(pointCount)) {
			t.Errorf("the draw order of %d points is not a permutation", pointCount)
		}
	}
}

func TestRasterizePoints_Position(t *testing.T) {
	t.Parallel()
	s := &Scatter{Rows: []int{0}, X: []float32{0.25}, Y: []float32{0.9}, Opacity: 1}
	raster := s.rasterizePoints(UniformColoring(1), image.Pt(100, 100), 2)
	if _, _, _, mirroredAlpha := raster.At(25, 90).RGBA(); fmt.Sprint(raster.At(25, 10)) != fmt.Sprint(neutralColor.NRGBA) || mirroredAlpha != 0 {
		t.Errorf("got %v at the point, and %v at the vertically mirrored position", raster.At(25, 10), raster.At(25, 90))
	}
}

func TestMarkSelections_EnlargesOverlappingMarkers(t *testing.T) {
	t.Parallel()
	s := newScatter([]int{3, 5, 8}, 1)
	s.MarkSelections(RunSelection{Prototypes: []int{8, 3}}, RunSelection{Prototypes: []int{8, 5}})
	first, second := s.MarkerGroups[0].Markers, s.MarkerGroups[1].Markers
	if first[0].Point != 2 || first[0].Size <= second[0].Size || first[1].Size != second[1].Size {
		t.Errorf("got %v under %v", first, second)
	}
}

func TestColorByLabel(t *testing.T) {
	t.Parallel()
	c := ColorByLabel("", []string{"DOG ", "", "fox"}, newClasses("cat", "dog"))
	if actual := fmt.Sprintf("%v %d", c.LegendLabels, c.PaletteIndexes); actual != "[cat dog fox None] [1 3 2]" {
		t.Error(actual)
	}
	many := append(slice.Map(slice.Range(300), func(i int) string { return fmt.Sprint("class ", i) }), "class 299")
	if c = ColorByLabel("", many, dataset.CountClasses(many)); c.LegendLabels[0] != "class 299" || c.LegendLabels[c.PaletteIndexes[298]] != "Others" {
		t.Errorf("expected the most frequent label first and the rest as Others; got %v", c.LegendLabels)
	}
	numbers := append(slice.Map(slice.Range(50), func(i int) string { return fmt.Sprint(i) }), "")
	if c = ColorByLabel("", numbers, nil); fmt.Sprint(c.RampLabels) != "[0 49]" || !slices.IsSorted(c.PaletteIndexes) || c.Palette[c.PaletteIndexes[50]] != missingValueColor {
		t.Errorf("expected a ramp, got %v and %v", c.RampLabels, c.PaletteIndexes)
	}
}

func TestColorBySign(t *testing.T) {
	t.Parallel()
	c := ColorBySign("", []float64{-4, -1, 1})
	redMinusBlue := slice.Map(c.PaletteIndexes, func(index uint8) int { return int(c.Palette[index].R) - int(c.Palette[index].B) })
	if !slices.IsSorted(redMinusBlue) || redMinusBlue[1] >= 0 || redMinusBlue[2] <= 0 {
		t.Errorf("red minus blue is %v, expected ascending values that change sign at 0", redMinusBlue)
	}
}

func TestFormatBounds_PrecisionFollowsLength(t *testing.T) {
	t.Parallel()
	for span, expected := range map[Span]string{
		{1991, 2023}: "[1991 2023]", {2.5e-12, 0.0112}: "[0 0.011]", {-0.0504, 0.0293}: "[-0.05 0.029]", {0.1234, 0.1234}: "[0.12 0.12]",
		{-1.7e308, 1.7e308}: "[-1.7e308 1.7e308]", {0, 5e-324}: "[0 5e-324]",
	} {
		if actual := fmt.Sprint(span.formatBounds()); actual != expected {
			t.Errorf("got %s, expected %s", actual, expected)
		}
	}
}

func TestScatterFigure_LegendWrapsRunNamesAndListsRoles(t *testing.T) {
	t.Parallel()
	s := NewProjectionScatter([]int{0, 1}, []float32{0, 1}, []float32{0, 1})
	s.MarkSelections(RunSelection{"Run 12: mmd-critic, matern32, gamma 0.25x", []int{0}, []int{1}, nil}, RunSelection{"Run 13: random", []int{1}, nil, []int{0}})
	p := parseSVG(t, s.Figure(UniformColoring(2)))
	for _, expected := range []string{"Run 12: mmd-critic,", "matern32, gamma 0.25x", "Run 13: random", "Criticisms", "Uncovered groups"} {
		p.findText(t, expected)
	}
}

func TestMarkSelections_CrossIsLargerThanStarAndBelowIt(t *testing.T) {
	t.Parallel()
	s := NewProjectionScatter([]int{0, 1}, []float32{0, 1}, []float32{0, 1})
	s.MarkSelections(RunSelection{Prototypes: []int{0}, Criticisms: []int{1}})
	if star, cross := s.MarkerGroups[0].Markers[0], s.MarkerGroups[1].Markers[0]; cross.Size <= star.Size || s.RoleOrder[len(s.RoleOrder)-1] != Prototype {
		t.Errorf("got %+v and %+v in the order %v, expected a larger cross, and stars last", star, cross, s.RoleOrder)
	}
}

func TestColorByDeviation_CentreIsGrey(t *testing.T) {
	t.Parallel()
	shifted, centred := ColorByDeviation("", []float64{-6, -4, -3}, -4), ColorBySign("", []float64{-2, 0, 1})
	if !slices.Equal(shifted.Palette, centred.Palette) {
		t.Errorf("got the palette %v, expected %v", shifted.Palette, centred.Palette)
	}
}
