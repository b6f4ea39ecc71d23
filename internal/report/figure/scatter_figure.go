package figure

import (
	"image"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	legendWidth       = 160
	legendEntryHeight = 16
	// maxVectorPoints is the most points that are drawn as vectors. More are rasterized into one image, because the file would
	// be slow to open. Markers, axes and text are always vectors.
	maxVectorPoints = 3000
)

// Figure draws the scatter plot with the given coloring, and a legend on its right.
func (s *Scatter) Figure(coloring Coloring) Figure {
	plotWidth := wideFigureWidth - legendWidth - 2*spacing
	legendHeight := vg.Length(2*len(s.MarkerGroups)+max(len(coloring.LegendLabels), 4)+8) * legendEntryHeight
	height := max(plotWidth/vg.Length(s.AspectRatio), legendHeight)
	if s.Axes != nil {
		height += lineHeight
	}
	return Figure{s.Caption, wideFigureWidth, height, func(canvas *layoutCanvas) {
		s.drawLegend(*canvas, coloring, plotWidth+2*spacing)
		canvas.Max.X = plotWidth
		if s.Axes == nil {
			verticalMargin := (height - plotWidth/vg.Length(s.AspectRatio)) / 2
			canvas.Canvas = draw.Crop(canvas.Canvas, 0, 0, verticalMargin, -verticalMargin)
		} else {
			canvas.Canvas = s.drawAxes(canvas)
		}
		s.drawData(canvas, coloring)
	}}.WithCaption(s.Caption)
}

// drawAxes draws the axes and returns the data area.
func (s *Scatter) drawAxes(canvas *layoutCanvas) draw.Canvas {
	style := canvas.textStyle(mutedColor, text.XLeft)
	canvas.drawText(style, 0, canvas.takeLine(lineHeight+spacing/2), truncateMiddle(style, s.Axes[1].Name, canvas.Max.X))
	p := plot.New()
	p.BackgroundColor = nil
	canvas.setAxis(&p.X, chartAxis{high: 1, ticks: s.Axes[0].Ticks}, text.XCenter, text.YTop)
	canvas.setAxis(&p.Y, chartAxis{high: 1, ticks: s.Axes[1].Ticks}, text.XRight, text.YCenter)
	p.X.Label.Text, p.X.Label.Padding = truncateMiddle(style, s.Axes[0].Name, canvas.Max.X/2), spacing/2
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		a.LineStyle, a.Tick.LineStyle, a.Tick.Length = thinLineStyle(neutralColor), thinLineStyle(neutralColor), spacing/2
	}
	p.Draw(canvas.Canvas)
	return p.DataCanvas(canvas.Canvas)
}

// drawData fills the canvas with the background, the points and the markers.
func (s *Scatter) drawData(canvas *layoutCanvas, coloring Coloring) {
	toCanvas := func(position [2]float64) vg.Point {
		return vg.Point{X: canvas.X(position[0]), Y: canvas.Y(position[1])}
	}
	pointPosition := func(i int) vg.Point { return toCanvas([2]float64{float64(s.X[i]), float64(s.Y[i])}) }
	if s.Background != nil {
		canvas.DrawImage(canvas.Rectangle, s.Background.Image.Image)
		for i, line := range s.Background.Lines {
			canvas.StrokeLines([]draw.LineStyle{seriesStyle{color: textColor}.lineStyle(), thinLineStyle(mutedColor)}[i], slice.Map(line, toCanvas))
		}
	}
	radius := vg.Length(s.PointRadius) * canvas.Size().X / wideFigureWidth
	if len(s.Rows) > maxVectorPoints {
		canvas.DrawImage(canvas.Rectangle, s.rasterizePoints(coloring, image.Pt(toPixels(canvas.Size().X), toPixels(canvas.Size().Y)), float64(pixelsPerUnit*radius)))
	} else {
		for i := range s.drawOrder {
			canvas.drawPoint(coloring.Palette[coloring.PaletteIndexes[i]].withOpacity(s.Opacity), pointPosition(i), radius)
		}
	}
	for _, role := range s.RoleOrder {
		for _, group := range s.MarkerGroups {
			for _, marker := range slice.Filter(group.Markers, func(m Marker) bool { return m.Role == role }) {
				canvas.drawMarker(role, group.Color, pointPosition(marker.Point), vg.Length(marker.Size))
			}
		}
	}
}

func (l *layoutCanvas) drawPoint(color themeColor, center vg.Point, radius vg.Length) {
	l.DrawGlyphNoClip(draw.GlyphStyle{Color: color, Radius: radius, Shape: draw.CircleGlyph{}}, center)
}

// rasterizePoints draws the points, antialiased, into an image with a transparent background.
func (s *Scatter) rasterizePoints(coloring Coloring, size image.Point, radius float64) image.Image {
	raster := image.NewRGBA(image.Rectangle{Max: size})
	for i := range s.drawOrder {
		color := coloring.Palette[coloring.PaletteIndexes[i]]
		cx, cy := float64(s.X[i])*float64(size.X), float64(1-s.Y[i])*float64(size.Y)
		bounds := image.Rect(int(cx-radius-1), int(cy-radius-1), int(cx+radius+2), int(cy+radius+2)).Intersect(raster.Rect)
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for x := bounds.Min.X; x < bounds.Max.X; x++ {
				dx, dy := float64(x)+0.5-cx, float64(y)+0.5-cy
				if coverage := s.Opacity * min(radius+0.5-math.Sqrt(dx*dx+dy*dy), 1); coverage > 0 {
					pixel := raster.Pix[raster.PixOffset(x, y):][:4]
					for channel, v := range [4]uint8{color.R, color.G, color.B, color.A} {
						pixel[channel] = uint8(float64(pixel[channel])*(1-coverage) + float64(v)*coverage + 0.5)
					}
				}
			}
		}
	}
	return raster
}

// drawLegend draws the legend with its left edge at x. It takes s by value, so that the caller's layout position does not
// change.
func (s *Scatter) drawLegend(canvas layoutCanvas, coloring Coloring, x vg.Length) {
	const radius = 6
	addEntry := func(name string) vg.Point {
		y := canvas.takeLine(legendEntryHeight)
		canvas.drawCell(TextCell{Text: name}, canvas.smallTextStyle(textColor, text.XLeft), x+3*radius, y, legendWidth-3*radius)
		return vg.Point{X: x + radius, Y: y}
	}
	for _, group := range s.MarkerGroups {
		name, rest := wrapName(canvas.smallTextStyle(textColor, text.XLeft), group.Name, legendWidth-3*radius)
		if canvas.drawMarker(group.Markers[0].Role, group.Color, addEntry(name), radius); rest != "" {
			addEntry(rest)
		}
	}
	if slices.ContainsFunc(s.MarkerGroups, MarkerGroup.hasSeveralRoles) {
		canvas.takeLine(spacing)
		canvas.drawMarker(Prototype, mutedColor, addEntry("Prototypes"), radius)
		canvas.drawMarker(Criticism, mutedColor, addEntry("Criticisms"), radius)
		if slices.ContainsFunc(s.MarkerGroups, func(g MarkerGroup) bool { return g.Markers[len(g.Markers)-1].Role == UncoveredGroup }) {
			canvas.drawMarker(UncoveredGroup, mutedColor, addEntry("Uncovered groups"), radius)
		}
	}
	colorings := []Coloring{coloring}
	if s.Background != nil {
		colorings = append(colorings, s.Background.Legend)
	}
	for _, c := range colorings {
		canvas.takeLine(spacing)
		if len(c.LegendLabels) != 1 {
			canvas.drawText(canvas.smallTextStyle(mutedColor, text.XLeft), x, canvas.takeLine(legendEntryHeight), c.Name)
		}
		for i, name := range c.LegendLabels {
			canvas.drawPoint(c.Palette[i], addEntry(name), 0.7*radius)
		}
		if c.RampLabels != nil {
			y, steps := canvas.takeLine(legendEntryHeight), c.Palette[:len(c.Palette)-1]
			colorBar := image.NewNRGBA(image.Rect(0, 0, len(steps), 1))
			for i, color := range steps {
				colorBar.SetNRGBA(i, 0, color.NRGBA)
			}
			canvas.drawPixelated(rectAt(x, y, legendWidth, 10), colorBar)
			y = canvas.takeLine(legendEntryHeight)
			canvas.drawText(canvas.smallTextStyle(textColor, text.XLeft), x, y, c.RampLabels[0])
			canvas.drawText(canvas.smallTextStyle(textColor, text.XRight), x+legendWidth, y, c.RampLabels[1])
		}
		if c.RampCaption != "" {
			canvas.drawText(canvas.smallTextStyle(mutedColor, text.XRight), x+legendWidth, canvas.takeLine(legendEntryHeight), c.RampCaption)
		}
	}
}

// wrapName splits a name that is wider than availableWidth after the last comma or colon that fits.
func wrapName(style text.Style, name string, availableWidth vg.Length) (first, rest string) {
	first = name
	for style.Width(first) > availableWidth {
		index := max(strings.LastIndex(first, ", "), strings.LastIndex(first, ": "))
		if index < 0 {
			break
		}
		first, rest = name[:index+1], name[index+2:]
	}
	return first, rest
}
