package figure

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

const (
	maxClassBars    = 20
	noLabelsMessage = "The rows have no labels."
)

// ClassBalance draws a bar chart of the number of rows in each class.
func ClassBalance(classes []dataset.Class) Figure {
	const title = "The number of rows in each class"
	if len(classes) == 0 {
		return newPlaceholder(title, noLabelsMessage)
	}
	all := computeClassShares(classes, nil)
	shown, rest := limitClasses(all)
	b := barChart{layers: []barStyle{{prototypeColor.withOpacity(0.75), fontSize}}, valueColors: [2]themeColor{textColor, mutedColor}}
	for _, class := range shown {
		b.rows = append(b.rows, barRow{class.Label, []float64{class.dataFraction}, [2]string{format.Count(class.RowCount), formatPercent(class.dataFraction)}})
	}
	if len(shown) < len(all) {
		b.footnote = fmt.Sprintf("%s: %s of the rows", formatOtherClasses(len(all)-len(shown)), formatPercent(rest.dataFraction))
	}
	return b.toFigure(title)
}

// ClassShares draws each class's fraction of the prototypes over its fraction of the data. Unlabelled rows are excluded from
// both.
func ClassShares(classes []dataset.Class, prototypes []model.Prototype) Figure {
	const title = "Each class's share of the data and of the prototypes"
	if len(classes) == 0 {
		return newPlaceholder(title, noLabelsMessage)
	}
	all := computeClassShares(classes, prototypes)
	shown, rest := limitClasses(all)
	b := barChart{layers: []barStyle{{neutralColor, 14}, {prototypeColor, 5}}, valueColors: [2]themeColor{mutedColor, prototypeColor}}
	b.legend = []legendEntry{{"Share of the data", []plot.Thumbnailer{b.layers[0]}}, {"Share of the prototypes", []plot.Thumbnailer{b.layers[1]}}}
	for _, class := range shown {
		b.rows = append(b.rows, barRow{class.Label, []float64{class.dataFraction, class.prototypeFraction}, [2]string{formatPercent(class.dataFraction), formatPercent(class.prototypeFraction)}})
	}
	if len(shown) < len(all) {
		b.footnote = fmt.Sprintf("%s: %s of data, %s of prototypes", formatOtherClasses(len(all)-len(shown)), formatPercent(rest.dataFraction), formatPercent(rest.prototypeFraction))
	}
	return b.toFigure(title)
}

type classShare struct {
	dataset.Class
	dataFraction, prototypeFraction float64
}

func computeClassShares(classes []dataset.Class, prototypes []model.Prototype) []classShare {
	rowCount, labelledCount, prototypeCounts := 0, 0, map[string]int{}
	for _, class := range classes {
		rowCount += class.RowCount
	}
	for _, p := range prototypes {
		if label := dataset.Fold(p.Label); label != "" {
			prototypeCounts[label]++
			labelledCount++
		}
	}
	all := make([]classShare, len(classes))
	for i, class := range classes {
		all[i] = classShare{class, float64(class.RowCount) / float64(rowCount), float64(prototypeCounts[dataset.Fold(class.Label)]) / float64(max(labelledCount, 1))}
	}
	return all
}

// limitClasses returns all classes in their original order if there are at most maxClassBars. Otherwise it returns the largest
// classes in descending order, and the sum of the rest.
func limitClasses(all []classShare) (shown []classShare, rest classShare) {
	if len(all) <= maxClassBars {
		return all, classShare{}
	}
	slices.SortStableFunc(all, func(a, b classShare) int {
		return cmp.Compare(b.dataFraction+b.prototypeFraction, a.dataFraction+a.prototypeFraction)
	})
	const shownCount = maxClassBars * 3 / 4
	for _, class := range all[shownCount:] {
		rest.dataFraction += class.dataFraction
		rest.prototypeFraction += class.prototypeFraction
	}
	return all[:shownCount], rest
}

func formatOtherClasses(classes int) string { return format.Count(classes) + " other classes" }

// A barChart is a horizontal bar chart without an axis. Each row has a label, overlaid bars, and two columns of value text.
type barChart struct {
	legend      []legendEntry
	layers      []barStyle
	valueColors [2]themeColor // of the two value columns
	rows        []barRow
	footnote    string
}

type barRow struct {
	label      string
	lengths    []float64 // one per layer
	valueTexts [2]string
}

func (b barChart) toFigure(title string) Figure {
	height := lineHeight * vg.Length(len(b.rows))
	if b.legend != nil {
		height += lineHeight + spacing
	}
	if b.footnote != "" {
		height += lineHeight + spacing
	}
	return Figure{title, chartWidth, height, b.draw}
}

func (b barChart) draw(s *layoutCanvas) {
	if b.legend != nil {
		s.drawLegend(b.legend)
		s.takeLine(spacing)
	}
	style := s.textStyle(textColor, text.XRight)
	labels, maxLength := make([]string, len(b.rows)), 0.0
	var valueWidths [2]vg.Length
	for i, row := range b.rows {
		labels[i], maxLength = truncateMiddle(style, row.label, 0.42*chartWidth), max(maxLength, slices.Max(row.lengths))
		for j, valueText := range row.valueTexts {
			valueWidths[j] = max(valueWidths[j], style.Width(valueText)+1.5*spacing)
		}
	}
	left := maxTextWidth(style, labels...) + spacing
	availableWidth := chartWidth - left - valueWidths[0] - valueWidths[1]
	for i, row := range b.rows {
		y := s.takeLine(lineHeight)
		s.drawText(style, left-spacing, y, labels[i])
		for j, layer := range b.layers {
			if row.lengths[j] > 0 {
				s.fill(layer.color, rectAt(left, y, max(1, availableWidth*vg.Length(row.lengths[j]/maxLength)), layer.thickness))
			}
		}
		s.drawText(s.textStyle(b.valueColors[0], text.XRight), chartWidth-valueWidths[1], y, row.valueTexts[0])
		s.drawText(s.textStyle(b.valueColors[1], text.XRight), chartWidth-1, y, row.valueTexts[1])
	}
	if b.footnote != "" {
		s.takeLine(spacing)
		s.drawText(s.textStyle(mutedColor, text.XLeft), 0, s.takeLine(lineHeight), b.footnote)
	}
}
