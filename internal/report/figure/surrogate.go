package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	maxBarCount         = 12
	maxConfusionClasses = 12 // the most classes whose counts fit the chart width
)

// Weights draws the largest learned feature weights as bars or, for an image dataset, all of them as one image.
func Weights(weights []dataset.ColumnWeight, imageShape *dataset.ImageLayout) Figure {
	if imageShape != nil && len(weights) == imageShape.Height*imageShape.Width*imageShape.ChannelCount {
		return newPixelWeightsFigure(weights, *imageShape)
	}
	shown, rest := dataset.SplitTopWeights(weights, maxBarCount)
	b := barChart{layers: []barStyle{{prototypeColor.withOpacity(0.75), fontSize}}, valueColors: [2]themeColor{textColor, textColor}, footnote: "Learned weight"}
	for _, w := range shown {
		b.rows = append(b.rows, barRow{w.Column, []float64{w.Weight}, [2]string{1: fmt.Sprintf("%.2f", w.Weight)}})
	}
	if len(rest) > 0 {
		b.footnote += " (" + rest.String() + ")"
	}
	return b.toFigure("The learned weight of each column")
}

// newPixelWeightsFigure shades each pixel by the largest weight of its channels.
func newPixelWeightsFigure(weights []dataset.ColumnWeight, shape dataset.ImageLayout) Figure {
	const minVisibleWeight = 0.02
	pixelSize := min(chartWidth/vg.Length(shape.Width), chartHeight/vg.Length(shape.Height))
	left := (chartWidth - pixelSize*vg.Length(shape.Width)) / 2
	return Figure{"The learned weight of each pixel, darker for larger", chartWidth, pixelSize * vg.Length(shape.Height), func(s *layoutCanvas) {
		s.fill(prototypeColor.withOpacity(0.06), rectAt(left, s.Center().Y, pixelSize*vg.Length(shape.Width), pixelSize*vg.Length(shape.Height)))
		for row := range slices.Chunk(weights, shape.Width*shape.ChannelCount) {
			x, y := left, s.takeLine(pixelSize)
			for pixel := range slices.Chunk(row, shape.ChannelCount) {
				if weight := dataset.SortWeights(pixel)[0].Weight; weight > minVisibleWeight {
					s.fill(prototypeColor.withOpacity(weight), rectAt(x, y, pixelSize, pixelSize))
				}
				x += pixelSize
			}
		}
	}}.WithCaption("Each pixel’s learned weight, darker for larger")
}

// TestCurve draws the score on held-out rows against the number of prototypes.
func TestCurve(evaluation *model.TestEvaluation, metrics model.ModelMetrics) Figure {
	prototypeCount := len(evaluation.Curve)
	c := chart{x: newPrototypeCountAxis(prototypeCount), y: newRoundedAxis("Accuracy", 0, 1, 0, percentFormatter)}
	points, style := make(plotter.XYs, prototypeCount), seriesStyle{color: prototypeColor}
	metric := metrics.CurveMetric()
	switch lowest := max(-1, min(0, slices.Min(evaluation.Curve))); {
	case metric.IsR2 && metric.IsFidelity:
		c.y = newRoundedAxis("Fidelity (R²)", lowest, 1, 0, decimalFormatter)
	case metric.IsR2:
		c.y = newRoundedAxis("R²", lowest, 1, 0, decimalFormatter)
	case metric.IsFidelity:
		c.y.name = "Fidelity"
	}
	for i, score := range evaluation.Curve {
		if points[i] = (plotter.XY{X: float64(i + 1), Y: max(score, c.y.low)}); prototypeCount > maxLinearAxisPrototypes {
			points[i].X = math.Log10(points[i].X)
		}
	}
	if prototypeCount <= maxLinearAxisPrototypes {
		style.glyph = draw.CircleGlyph{}
	}
	c.addSeries("Nearest prototype, on "+format.Plural(evaluation.Rows, "held-out row"), style, c.decimatePoints(points))
	return c.toFigure(c.y.name + " on held-out rows against the number of prototypes")
}

// Confusion draws the confusion matrix of the held-out rows or, if there are more than maxConfusionClasses classes, a bar chart
// of the most frequent misclassifications.
func Confusion(evaluation *model.TestEvaluation) Figure {
	classes, counts := evaluation.ConfusionMatrix(maxConfusionClasses)
	if counts == nil {
		return newMisclassificationFigure(evaluation.ConfusionCells)
	}
	const cellSpacing = 2
	height := 2*lineHeight + cellHeight*vg.Length(len(classes))
	return Figure{"Held-out rows by their class and by their nearest prototype's", chartWidth, height, func(s *layoutCanvas) {
		s.drawText(s.textStyle(mutedColor, text.XLeft), 0, s.takeLine(lineHeight), "True class (down) and nearest prototype’s (across)")
		rowLabelStyle, headerStyle := s.textStyle(mutedColor, text.XRight), s.textStyle(mutedColor, text.XCenter)
		names := slice.Map(classes, func(class string) string { return truncateMiddle(rowLabelStyle, class, chartWidth/4) })
		left := maxTextWidth(rowLabelStyle, names...) + spacing
		columnWidth, y := (chartWidth-left)/vg.Length(len(classes)), s.takeLine(lineHeight)
		for column, class := range classes {
			s.drawText(headerStyle, left+columnWidth*(vg.Length(column)+0.5), y, truncateMiddle(headerStyle, class, columnWidth-cellSpacing))
		}
		for row, rowCounts := range counts {
			y, total := s.takeLine(cellHeight), 0
			s.drawText(rowLabelStyle, left-spacing, y, names[row])
			for _, count := range rowCounts {
				total += count
			}
			for column, count := range rowCounts {
				shade, x := gridColor.withOpacity(0.35), left+columnWidth*vg.Length(column)
				if fraction := float64(count) / float64(total); count > 0 && row == column {
					shade = prototypeColor.withOpacity(0.1 + 0.42*fraction)
				} else if count > 0 {
					shade = criticismColor.withOpacity(0.08 + 0.44*fraction)
				}
				s.fill(shade, rectAt(x+cellSpacing/2, y, columnWidth-cellSpacing, cellHeight-cellSpacing))
				if countText := format.Count(count); count > 0 {
					s.drawText(shrinkToFit(s.textStyle(textColor, text.XCenter), columnWidth-2*cellSpacing, countText), x+columnWidth/2, y, countText)
				}
			}
		}
	}}
}

func newMisclassificationFigure(cells []model.ConfusionCell) Figure {
	const title = "The most frequent misclassifications on held-out rows"
	misclassified := slice.Filter(cells, func(c model.ConfusionCell) bool { return c.Actual != c.Predicted })
	if len(misclassified) == 0 {
		return newPlaceholder(title, "No held-out row is misclassified.")
	}
	slices.SortStableFunc(misclassified, func(a, b model.ConfusionCell) int { return cmp.Compare(b.RowCount, a.RowCount) })
	b := barChart{layers: []barStyle{{criticismColor.withOpacity(0.75), fontSize}}, valueColors: [2]themeColor{textColor, textColor}, footnote: "The most frequent misclassifications, in rows"}
	for _, c := range misclassified[:min(len(misclassified), maxBarCount)] {
		b.rows = append(b.rows, barRow{c.Actual + " as " + cmp.Or(c.Predicted, "none"), []float64{float64(c.RowCount)}, [2]string{1: format.Count(c.RowCount)}})
	}
	return b.toFigure(title)
}
