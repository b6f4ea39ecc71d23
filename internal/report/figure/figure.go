// Package figure draws charts, galleries and scatter plots with gonum/plot.
//
// A Figure draws itself on a vg.Canvas. WriteSVG, WritePNG and WritePDF encode it as a file with a white background.
// SVG encodes it for inlining in an HTML page. Inline SVG has no styles or scripts, inherits the page's font,
// and takes its colors from these CSS variables, each with a fallback for the light theme:
//
//	--surface                  the background
//	--text, --muted            labels
//	--line, --edge             grid lines; axes and the bars for the data
//	--prototype, --criticism   the selected rows
//	--series-1 to --series-6   the kernels; the fallbacks (the Okabe-Ito palette) also suit the dark theme
//
// Its root element has the class "figure", which needs only this CSS rule:
//
//	.figure { max-width: 100%; height: auto }
package figure

import (
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Layout dimensions. All charts have the same width, so that their text has the same size and is legible on a phone. Galleries
// and maps use wideFigureWidth, which is two columns in print; a chart is one column.
const (
	chartWidth      vg.Length = 400
	wideFigureWidth vg.Length = 700
	chartHeight     vg.Length = 270
	fontSize        vg.Length = 13
	smallFontSize   vg.Length = 11
	lineHeight      vg.Length = 20
	spacing         vg.Length = 8
)

// A Figure is a drawing that can be encoded as SVG, PNG or PDF.
type Figure struct {
	Title         string // for screen readers; not drawn
	width, height vg.Length
	draw          func(*layoutCanvas)
}

func (f Figure) drawOn(c vg.Canvas, textHandler text.Handler) {
	f.draw(&layoutCanvas{draw.NewCanvas(c, f.width, f.height), textHandler})
}

// unitsPerInch is the scale of a printed figure.
const unitsPerInch vg.Length = 100

// pixelsPerUnit gives a resolution of 300 DPI.
const pixelsPerUnit = 3

// withPrintMargin returns the figure with a white background and a margin.
func (f Figure) withPrintMargin() Figure {
	return Figure{f.Title, f.width + 2*spacing, f.height + 2*spacing, func(s *layoutCanvas) {
		s.fill(surfaceColor, s.Rectangle)
		s.Canvas = draw.Canvas{Canvas: s.Canvas.Canvas, Max: vg.Point{X: f.width, Y: f.height}}
		s.Translate(vg.Point{X: spacing, Y: spacing})
		f.draw(s)
	}}
}

// A layoutCanvas is the unused area of a canvas, with a text handler. Content is laid out from the top down.
type layoutCanvas struct {
	draw.Canvas
	textHandler text.Handler
}

// takeLine removes a strip of the given height from the top of the canvas and returns the y coordinate of its center.
func (l *layoutCanvas) takeLine(height vg.Length) (y vg.Length) {
	l.Max.Y -= height
	return l.Max.Y + height/2
}

// rectAt returns the rectangle whose left edge is x and whose vertical center is y.
func rectAt(x, y, width, height vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: vg.Point{X: x, Y: y - height/2}, Max: vg.Point{X: x + width, Y: y + height/2}}
}

func (l *layoutCanvas) fill(color themeColor, r vg.Rectangle) {
	l.SetColor(color)
	l.Fill(r.Path())
}

// newPlaceholder returns a figure that contains only the reason why there is nothing to draw.
func newPlaceholder(title, reason string) Figure {
	return Figure{title, chartWidth, lineHeight, func(s *layoutCanvas) {
		s.drawText(s.textStyle(mutedColor, text.XLeft), 0, s.takeLine(lineHeight), reason)
	}}
}

// WithCaption returns the figure with a caption line below it.
func (f Figure) WithCaption(caption string) Figure {
	const captionAreaHeight = lineHeight + spacing
	drawContent := f.draw
	f.height, f.draw = f.height+captionAreaHeight, func(s *layoutCanvas) {
		style := s.smallTextStyle(mutedColor, text.XLeft)
		s.drawText(style, 0, lineHeight/2, truncateMiddle(style, caption, f.width))
		s.Min.Y += captionAreaHeight
		drawContent(s)
	}
	return f
}
