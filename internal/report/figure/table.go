package figure

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// A TableColumn describes one column of a Table, and the cell with the same index in each RowItem.
type TableColumn struct {
	Name      string
	IsNumeric bool
}

const (
	rowHeight    = 17
	maxCellWidth = 110 // maximum, before leftover width is distributed
	stripWidth   = 420
)

// Table draws rows that are not images, with as many leading columns as fit. The footer shows highlightNote if any cell is
// highlighted, and the number of omitted columns.
func Table(columns []TableColumn, groups []RowGroup, highlightNote string) Figure {
	t := tableLayout{columns, groups, highlightNote}
	height := 2*lineHeight + spacing/2
	for _, group := range groups {
		height += headingHeight + rowHeight*vg.Length(len(group.Items)) + spacing/2
	}
	return Figure{"The selected rows, as a table", wideFigureWidth, height, t.draw}
}

type tableLayout struct {
	columns       []TableColumn
	groups        []RowGroup
	highlightNote string
}

func (t tableLayout) draw(s *layoutCanvas) {
	availableWidth, hasStrips := wideFigureWidth, slices.ContainsFunc(t.groups[0].Items, func(item *RowItem) bool { return item.Image != nil })
	if hasStrips {
		availableWidth -= stripWidth
	}
	widths := t.columnWidths(s.smallTextStyle(textColor, text.XLeft), availableWidth)
	drawRow := func(y vg.Length, color themeColor, cell func(column int) TextCell) (x vg.Length) {
		for i, w := range widths {
			style, anchorX := s.smallTextStyle(color, text.XLeft), x
			if t.columns[i].IsNumeric {
				style.XAlign, anchorX = text.XRight, x+w
			}
			s.drawCell(cell(i), style, anchorX, y, w+0.01) // tolerates rounding error
			x += w + 1.5*spacing
		}
		return x
	}
	drawRule := func(color themeColor) { s.StrokeLine2(thinLineStyle(color), 0, s.Max.Y, wideFigureWidth, s.Max.Y) }

	drawRule(textColor)
	top := s.takeLine(lineHeight)
	left := drawRow(top, mutedColor, func(column int) TextCell { return TextCell{Text: t.columns[column].Name} })
	if hasStrips {
		s.drawText(s.smallTextStyle(mutedColor, text.XLeft), left, top, "Numbers, darker for larger")
	}
	hasHighlights := false
	for _, group := range t.groups {
		drawRule(neutralColor)
		s.drawHeading(group)
		for _, item := range group.Items {
			y := s.takeLine(rowHeight)
			drawRow(y, textColor, func(column int) TextCell {
				c := item.Cells[column]
				hasHighlights = hasHighlights || c.IsHighlighted
				return TextCell{cmp.Or(c.Text, "–"), c.IsHighlighted}
			})
			if hasStrips {
				s.drawPixelated(rectAt(left, y, wideFigureWidth-left, rowHeight-4), item.Image)
			}
		}
		s.takeLine(spacing / 2)
	}
	drawRule(textColor)
	y := s.takeLine(lineHeight + spacing/2)
	if hasHighlights {
		s.drawText(s.smallTextStyle(criticismColor, text.XLeft), 0, y, t.highlightNote)
	}
	if omitted := len(t.columns) - len(widths); omitted > 0 {
		s.drawText(s.smallTextStyle(mutedColor, text.XRight), wideFigureWidth, y, format.Plural(omitted, "more column")+" did not fit.")
	}
}

// columnWidths returns the width of each column that fits. Leftover width goes first to truncated columns, then to all equally.
func (t tableLayout) columnWidths(style text.Style, availableWidth vg.Length) []vg.Length {
	var widths, preferredWidths []vg.Length
	availableWidth += 1.5 * spacing
	for i, column := range t.columns {
		preferredWidth := style.Width(truncateMiddle(style, column.Name, wideFigureWidth))
		for _, group := range t.groups {
			for _, item := range group.Items {
				preferredWidth = max(preferredWidth, style.Width(truncateMiddle(style, item.Cells[i].Text, wideFigureWidth)))
			}
		}
		w := min(preferredWidth, maxCellWidth)
		if w+1.5*spacing > availableWidth {
			break
		}
		widths, preferredWidths, availableWidth = append(widths, w), append(preferredWidths, preferredWidth), availableWidth-w-1.5*spacing
	}
	for _, preferredWidth := range slices.Sorted(slices.Values(preferredWidths)) { // narrowest first
		i := slices.Index(preferredWidths, preferredWidth)
		extraWidth := min(preferredWidth-widths[i], availableWidth)
		widths[i], preferredWidths[i], availableWidth = widths[i]+extraWidth, -1, availableWidth-extraWidth
	}
	for i := range widths {
		widths[i] += availableWidth / vg.Length(len(widths))
	}
	return widths
}
