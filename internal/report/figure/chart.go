package figure

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A chart draws layers of data on two axes, below a legend.
type chart struct {
	x, y   chartAxis
	legend []legendEntry
	layers []plot.Plotter
}

// A legendEntry is a name and the thumbnails drawn beside it.
type legendEntry struct {
	name       string
	thumbnails []plot.Thumbnailer
}

// addSeries adds a line, with a glyph at each point if the style has one.
func (c *chart) addSeries(name string, style seriesStyle, points plotter.XYs) {
	line, glyphs := &plotter.Line{XYs: points, LineStyle: style.lineStyle()}, &plotter.Scatter{XYs: points, GlyphStyle: style.glyphStyle()}
	c.layers = append(c.layers, line, glyphs)
	c.legend = append(c.legend, legendEntry{name, []plot.Thumbnailer{line, glyphs}})
}

func (c *chart) toFigure(title string) Figure { return Figure{title, chartWidth, chartHeight, c.draw} }

func (c *chart) draw(s *layoutCanvas) {
	s.drawLegend(c.legend)
	// The y axis name is drawn horizontally above the axis. That is easier to read than rotated text, and saves width on a
	// phone.
	s.drawText(s.textStyle(mutedColor, text.XLeft), 0, s.takeLine(lineHeight+spacing/2), c.y.name)

	p := plot.New()
	p.BackgroundColor = nil
	p.Add(&plotter.Grid{Horizontal: thinLineStyle(gridColor)})
	for _, layer := range c.layers {
		p.Add(struct{ plot.Plotter }{layer}) // hides GlyphBoxes, or a glyph on the edge would offset the grid from the axis
	}
	s.setAxis(&p.X, c.x.withoutOverlappingTicks(), text.XCenter, text.YTop)
	s.setAxis(&p.Y, c.y, text.XRight, text.YCenter)
	p.X.Label.Text, p.X.Label.Padding = c.x.name, spacing/2
	p.X.LineStyle, p.X.Tick.LineStyle, p.X.Tick.Length = thinLineStyle(neutralColor), thinLineStyle(neutralColor), spacing/2
	p.Y.Padding = spacing / 2
	p.Draw(draw.Crop(s.Canvas, 0, -spacing/2, spacing/4, 0))
}

func (l *layoutCanvas) setAxis(dst *plot.Axis, a chartAxis, xAlign text.XAlignment, yAlign text.YAlignment) {
	dst.Min, dst.Max, dst.Tick.Marker = a.low, a.high, plot.ConstantTicks(a.ticks)
	dst.LineStyle, dst.Tick.Length, dst.Padding = draw.LineStyle{Color: neutralColor}, 0, 0
	dst.Label.TextStyle, dst.Tick.Label = l.textStyle(mutedColor, text.XCenter), l.textStyle(mutedColor, xAlign)
	dst.Label.TextStyle.YAlign, dst.Tick.Label.YAlign = text.YBottom, yAlign
}

// drawLegend draws entries in a line at the top of the canvas, or in aligned columns if they need more than one line.
func (l *layoutCanvas) drawLegend(entries []legendEntry) {
	const thumbnailWidth = 22
	style := l.textStyle(textColor, text.XLeft)
	var totalWidth, columnWidth vg.Length
	entryWidth := func(entry legendEntry) vg.Length { return thumbnailWidth + style.Width(entry.name) + 2*spacing }
	for _, entry := range entries {
		totalWidth, columnWidth = totalWidth+entryWidth(entry), max(columnWidth, entryWidth(entry))
	}
	x, y := chartWidth, vg.Length(0)
	for _, entry := range entries {
		step := entryWidth(entry)
		if totalWidth > chartWidth {
			step = columnWidth
		}
		if x+step > chartWidth {
			x, y = 0, l.takeLine(lineHeight)
		}
		for _, thumbnail := range entry.thumbnails {
			thumbnail.Thumbnail(&draw.Canvas{Canvas: l.Canvas, Rectangle: rectAt(x, y, thumbnailWidth, fontSize)})
		}
		l.drawText(style, x+thumbnailWidth+spacing*3/4, y, entry.name)
		x += step
	}
}

// A barStyle is the color and thickness of a bar. It also draws the bar's legend thumbnail.
type barStyle struct {
	color     themeColor
	thickness vg.Length
}

func (s barStyle) Thumbnail(c *draw.Canvas) {
	c.SetColor(s.color)
	c.Fill(rectAt(c.Min.X, c.Center().Y, c.Size().X, s.thickness).Path())
}
