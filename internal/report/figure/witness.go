package figure

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Witness draws a histogram of the witness over all rows, from counts in equal-width bins between low and high, and marks the
// criticisms.
func Witness(low, high float64, bins []int, criticisms []model.Criticism) Figure {
	const title = "The distribution of the witness over all rows, with the criticisms marked"
	if len(bins) == 0 {
		return newPlaceholder(title, "There are no rows to show.")
	}
	from, to := widenDegenerateRange(min(low, 0), max(high, 0))
	axisName := "Witness (below 0: over-represented; above: under)"
	if model.NewWitnessScale(model.Settings{}, model.Histogram{Low: low, High: high, Counts: bins}).IsShifted() {
		axisName = "Witness (lower: more like the prototypes)"
	}
	c := histogram{low, high, bins}.newChart(axisName, from, to)
	if len(criticisms) > 0 {
		c.layers = append(c.layers, criticismPins(criticisms))
		c.legend = append(c.legend, legendEntry{"Criticisms", []plot.Thumbnailer{criticismPins{}}})
	}
	return c.toFigure(title)
}

// RunWitness draws the Witness figure of a run. It omits the criticisms if their witness uses a different kernel from the
// histogram.
func RunWitness(r model.Run, selection model.RunSelection) Figure {
	if r.Settings.HasSeparateCriticismKernel() {
		selection.Criticisms = nil
	}
	return Witness(selection.Witness.Low, selection.Witness.High, selection.Witness.Counts, selection.Criticisms)
}

// A histogram, unlike gonum/plot's, draws every non-empty bin at a minimum height, so that one row in a tail is visible beside
// a bin of a million.
type histogram struct {
	low, high float64
	bins      []int
}

// newChart returns a chart of the histogram whose x axis covers [from, to].
func (h histogram) newChart(xName string, from, to float64) chart {
	margin := (to - from) / 30
	return chart{
		x:      newLinearAxis(xName, from-margin, to+margin),
		y:      newRoundedAxis("Rows", 0, float64(max(1, slices.Max(h.bins))), 1, countFormatter),
		layers: []plot.Plotter{h},
		legend: []legendEntry{{"All rows", []plot.Thumbnailer{barStyle{neutralColor, fontSize}}}},
	}
}

func (h histogram) Plot(c draw.Canvas, p *plot.Plot) {
	const minBarSize, barSpacing = 1.5, 0.8
	x, y := p.Transforms(&c)
	binWidth := (x(h.high) - x(h.low)) / vg.Length(len(h.bins))
	halfWidth := max(binWidth-barSpacing, minBarSize) / 2
	var barsPath vg.Path
	for i, rowCount := range h.bins {
		if rowCount > 0 {
			middle := x(h.low) + binWidth*(vg.Length(i)+0.5)
			bar := vg.Rectangle{Min: vg.Point{X: middle - halfWidth, Y: y(0)}, Max: vg.Point{X: middle + halfWidth, Y: max(y(float64(rowCount)), y(0)+minBarSize)}}
			barsPath = append(barsPath, bar.Path()...)
		}
	}
	c.SetColor(neutralColor)
	c.Fill(barsPath)
	if c.ContainsX(x(0)) {
		c.StrokeLine2(thinLineStyle(mutedColor), x(0), c.Min.Y, x(0), c.Max.Y)
	}
}

// criticismPins marks criticisms on the witness axis. Pins that would overlap get different heights.
type criticismPins []model.Criticism

var pinHeadStyle = seriesStyle{color: criticismColor, glyph: Criticism}.glyphStyle()

func (criticisms criticismPins) Plot(c draw.Canvas, p *plot.Plot) {
	const minHeight, minDistance, levelCount = 36, 10, 5
	x, _ := p.Transforms(&c)
	var heads [levelCount][]vg.Length
	for _, selected := range criticisms {
		pinX := x(selected.Witness)
		overlaps := func(other vg.Length) bool { return math.Abs(float64(other-pinX)) < minDistance }
		// A pin that would overlap on every level is omitted.
		if level := slices.IndexFunc(heads[:], func(taken []vg.Length) bool { return !slices.ContainsFunc(taken, overlaps) }); level >= 0 {
			heads[level] = append(heads[level], pinX)
			head := vg.Point{X: pinX, Y: c.Min.Y + minHeight + minDistance*vg.Length(level)}
			c.StrokeLine2(draw.LineStyle{Color: pinHeadStyle.Color, Width: 0.8}, pinX, c.Min.Y, pinX, head.Y)
			c.DrawGlyph(pinHeadStyle, head)
		}
	}
}

func (criticismPins) Thumbnail(c *draw.Canvas) { c.DrawGlyph(pinHeadStyle, c.Center()) }
