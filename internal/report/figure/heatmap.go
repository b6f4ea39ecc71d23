package figure

import (
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const (
	maxHeatMapColumns = 6 // the most columns that fit with a number in each cell
	cellHeight        = 28
)

// HeatMap draws a score for each kernel and gamma. Gammas are the columns, or the rows if there are more than
// maxHeatMapColumns.
func HeatMap(grid SweepGrid, score Score) Figure {
	h := heatMap{score: score, sortedValues: sortedScoreValues(grid, score), runIndexAt: func(row, column int) int { return grid.RunIndexes[row][column] }}
	for _, family := range grid.Kernels {
		h.rowLabels = append(h.rowLabels, string(family))
	}
	for _, gamma := range grid.Gammas {
		h.columnLabels = append(h.columnLabels, gammaLabel(gamma))
	}
	if len(h.columnLabels) > maxHeatMapColumns {
		h.rowLabels, h.columnLabels, h.runIndexAt = h.columnLabels, h.rowLabels, func(row, column int) int { return grid.RunIndexes[column][row] }
	}
	return Figure{score.Name + " for each kernel and gamma", chartWidth, 3*lineHeight + spacing + cellHeight*vg.Length(len(h.rowLabels)), h.draw}
}

type heatMap struct {
	rowLabels, columnLabels []string
	runIndexAt              func(row, column int) int
	score                   Score
	sortedValues            []float64
}

func (h heatMap) draw(s *layoutCanvas) {
	const cellSpacing = 2
	s.drawText(s.textStyle(mutedColor, text.XLeft), 0, s.takeLine(lineHeight), h.score.Name+" by kernel and gamma")
	rowLabelStyle := s.textStyle(mutedColor, text.XRight)
	left := maxTextWidth(rowLabelStyle, h.rowLabels...) + spacing
	columnWidth := (chartWidth - left) / vg.Length(len(h.columnLabels))
	columnCenter := func(column int) vg.Length { return left + columnWidth*(vg.Length(column)+0.5) }

	y, headerStyle := s.takeLine(lineHeight), shrinkToFit(s.textStyle(mutedColor, text.XCenter), columnWidth-2*cellSpacing, h.columnLabels...)
	for column, name := range h.columnLabels {
		s.drawText(headerStyle, columnCenter(column), y, name)
	}
	for row, name := range h.rowLabels {
		y := s.takeLine(cellHeight)
		s.drawText(rowLabelStyle, left-spacing, y, name)
		for column := range h.columnLabels {
			value := "–"
			if r := h.runIndexAt(row, column); r >= 0 {
				value = h.score.Texts[r]
				s.drawHeatMapCell(rectAt(columnCenter(column)-(columnWidth-cellSpacing)/2, y, columnWidth-cellSpacing, cellHeight-cellSpacing), h.normalizedRank(r))
			}
			s.drawText(shrinkToFit(s.textStyle(textColor, text.XCenter), columnWidth-2*cellSpacing, value), columnCenter(column), y, value)
		}
	}
	s.takeLine(spacing)
	h.drawLegend(s, left+cellSpacing/2)
}

// normalizedRank returns 0 for the worst run and 1 for the best. Shading by value instead would let one outlier compress the
// rest.
func (h heatMap) normalizedRank(run int) float64 {
	if len(h.sortedValues) == 1 {
		return 0.5
	}
	return float64(slices.Index(h.sortedValues, h.score.Values[run])) / float64(len(h.sortedValues)-1)
}

func (h heatMap) drawLegend(s *layoutCanvas, x vg.Length) {
	const swatchCount, swatchWidth = 5, 18
	y, style := s.takeLine(lineHeight), s.textStyle(mutedColor, text.XLeft)
	if len(h.sortedValues) == 1 {
		s.drawText(style, x, y, "All score the same.")
		return
	}
	s.drawText(style, x, y, "Worst")
	x += style.Width("Worst") + spacing/2
	for i := range swatchCount {
		s.drawHeatMapCell(rectAt(x+swatchWidth*vg.Length(i), y, swatchWidth, fontSize), float64(i)/(swatchCount-1))
	}
	s.drawText(style, x+swatchWidth*swatchCount+spacing, y, "Best")
}

// drawHeatMapCell shades r, lightly enough that text on it is legible in both themes, and outlines it if rank is 1.
func (l *layoutCanvas) drawHeatMapCell(r vg.Rectangle, rank float64) {
	l.fill(prototypeColor.withOpacity(0.06+0.46*rank), r)
	if rank == 1 {
		l.SetLineStyle(seriesStyle{color: textColor}.lineStyle())
		l.Stroke(r.Path())
	}
}
