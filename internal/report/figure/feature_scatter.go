package figure

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A ScatterFeature is a dataset column that is plotted on one axis.
type ScatterFeature struct {
	Name   string
	Span   Span
	Values []float64 // one per point
}

// A WitnessGrid holds the witness function at evenly spaced positions from edge to edge of the plot area, indexed [y][x] from
// the bottom left.
type WitnessGrid [][]float64

const featureAspectRatio = 4.0 / 3

// NewFeatureScatter plots one or two features directly, without a projection. If witness is not nil it is drawn as the
// background.
func NewFeatureScatter(rows []int, features []ScatterFeature, witness WitnessGrid) *Scatter {
	s, x := newScatter(rows, featureAspectRatio), features[0]
	s.X, s.Axes = normalizeAll(x.Span, x.Values), []ScatterAxis{newScatterAxis(newLinearAxis(x.Name, x.Span.Low, x.Span.High).withoutOverlappingTicks(), x.Span), {}}
	if witness != nil {
		s.Background = witness.toBackground()
	}
	if len(features) == 2 {
		y := features[1]
		s.Y, s.Axes[1] = normalizeAll(y.Span, y.Values), newScatterAxis(newLinearAxis(y.Name, y.Span.Low, y.Span.High), y.Span)
		return s
	}
	if witness == nil {
		s.Y = jitterByDensity(s.X, 0.9)
		return s
	}
	// With one feature, the points are jittered in the bottom jitterHeight of the plot, below the witness curve.
	const jitterHeight = 0.4
	values := NewSpan(append([]float64{0}, witness[0]...))
	ySpan := Span{values.Low - values.length()*jitterHeight/(1-jitterHeight), values.High}
	curve := make([][2]float64, len(witness[0]))
	for i, v := range witness[0] {
		curve[i] = [2]float64{float64(i) / float64(len(curve)-1), ySpan.Normalize(v)}
	}
	s.Y, s.Axes[1] = jitterByDensity(s.X, 0.9*jitterHeight), newScatterAxis(newLinearAxis("Witness", values.Low, values.High), ySpan)
	s.Background.Lines = [][][2]float64{curve, {{0, ySpan.Normalize(0)}, {1, ySpan.Normalize(0)}}}
	return s
}

func newScatterAxis(a chartAxis, span Span) ScatterAxis {
	for i, tick := range a.ticks {
		a.ticks[i].Value = span.Normalize(tick.Value)
	}
	return ScatterAxis{a.name, a.ticks, span}
}

// jitterByDensity returns a random y for each x, scaled by the local density of x, so that the points form a histogram.
func jitterByDensity(x []float32, height float64) []float32 {
	const minY = 0.02
	counts := make([]int, min(max(int(math.Sqrt(float64(len(x)))), 10), 100))
	bin := func(position float32) *int { return &counts[int(position*float32(len(counts)))] }
	for _, position := range x {
		*bin(position)++
	}
	rng, maxCount := rand.New(rand.NewPCG(0, 0)), float64(slices.Max(counts))
	return slice.Map(x, func(position float32) float32 {
		return float32(minY + height*rng.Float64()*float64(*bin(position))/maxCount)
	})
}

// toBackground renders the function as filled contour bands. The band around 0 is transparent.
func (g WitnessGrid) toBackground() *ScatterBackground {
	const imageWidth, bandCount, maxOpacity = 800, 5, 0.4 // bands on each side of 0
	all := slices.Concat(g...)
	maxMagnitude := max(-slices.Min(all), slices.Max(all), math.SmallestNonzeroFloat64)
	legend := Coloring{Name: "Witness function", RampLabels: []string{formatNumber(-maxMagnitude, 2), formatNumber(maxMagnitude, 2)}}
	for band := -bandCount; band <= bandCount; band++ {
		legend.Palette = append(legend.Palette, interpolateColor(divergingPalette, 0.5+math.Copysign(0.4, float64(band))).withOpacity(maxOpacity*math.Abs(float64(band))/bandCount))
	}
	legend.Palette = append(legend.Palette, missingValueColor) // the NaN color that ends every ramp's palette
	shaded := image.NewNRGBA(image.Rect(0, 0, imageWidth, min(imageWidth/featureAspectRatio, (len(g)-1)*imageWidth+1)))
	size := shaded.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			v := g.interpolate((float64(x)+0.5)/float64(size.X), 1-(float64(y)+0.5)/float64(size.Y))
			shaded.SetNRGBA(x, y, legend.Palette[bandCount+int(math.Round(bandCount*(v/maxMagnitude)))].NRGBA)
		}
	}
	return &ScatterBackground{Image: dataURL{shaded}, Legend: legend, Lines: [][][2]float64{}}
}

// interpolate returns the bilinear interpolation of the grid at (x, y), both in [0, 1].
func (g WitnessGrid) interpolate(x, y float64) float64 {
	lerp := func(sampleCount int, position float64, value func(int) float64) float64 {
		index, fraction := math.Modf(position * float64(sampleCount-1))
		return (1-fraction)*value(int(index)) + fraction*value(min(int(index)+1, sampleCount-1))
	}
	return lerp(len(g), y, func(line int) float64 { return lerp(len(g[line]), x, func(i int) float64 { return g[line][i] }) })
}
