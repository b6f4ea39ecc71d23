package figure

import (
	"fmt"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A themeColor is a color for a white background, and the CSS variable, if any, that replaces it in a page.
type themeColor struct {
	color.NRGBA
	cssVariable string
}

func newThemeColor(cssVariable string, rgb uint32) themeColor {
	return themeColor{color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, cssVariable}
}

func (c themeColor) hex() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// MarshalText encodes the color as a CSS value.
func (c themeColor) MarshalText() ([]byte, error) {
	switch {
	case c.cssVariable != "":
		return fmt.Appendf(nil, "var(--%s)", c.cssVariable), nil
	case c.A < 255:
		return fmt.Appendf(nil, "%s%02x", c.hex(), c.A), nil
	}
	return []byte(c.hex()), nil
}

// withOpacity returns the color with an opacity in [0, 1], which lightens it in the light theme and darkens it in the dark
// theme.
func (c themeColor) withOpacity(opacity float64) themeColor {
	c.A = uint8(255 * opacity)
	return c
}

var (
	surfaceColor   = newThemeColor("surface", 0xffffff)
	textColor      = newThemeColor("text", 0x171c26)
	mutedColor     = newThemeColor("muted", 0x5a6475)
	gridColor      = newThemeColor("line", 0xe1e4ea)
	neutralColor   = newThemeColor("edge", 0xc3c9d4)
	prototypeColor = newThemeColor("prototype", 0x0072b2)
	alertColor     = newThemeColor("bad", 0xbb2440) // for criticisms among multicolored points
	uncoveredColor = newThemeColor("uncovered", 0x7a2fc0)
	criticismColor = newThemeColor("criticism", 0xd55e00)
)

// A seriesStyle is the appearance of one chart series. Any two in a chart differ in more than color.
type seriesStyle struct {
	color  themeColor
	dashes []vg.Length
	glyph  draw.GlyphDrawer // nil for none
}

var kernelSeriesStyles = []seriesStyle{
	{newThemeColor("series-1", 0x0072b2), nil, draw.CircleGlyph{}},
	{newThemeColor("series-2", 0xd55e00), nil, draw.BoxGlyph{}},
	{newThemeColor("series-3", 0x009e73), nil, draw.PyramidGlyph{}},
	{newThemeColor("series-4", 0xcc79a7), []vg.Length{5, 3}, diamondGlyph{}},
	{newThemeColor("series-5", 0xe69f00), []vg.Length{5, 3}, draw.CircleGlyph{}},
	{newThemeColor("series-6", 0x56b4e9), []vg.Length{5, 3}, draw.BoxGlyph{}},
	{newThemeColor("series-1", 0x0072b2), []vg.Length{1.5, 2.5}, diamondGlyph{}},
	{newThemeColor("series-2", 0xd55e00), []vg.Length{1.5, 2.5}, draw.PyramidGlyph{}},
	{newThemeColor("series-3", 0x009e73), []vg.Length{1.5, 2.5}, draw.CircleGlyph{}},
}

// seriesStyleForKernel returns the same style for a kernel in every chart.
func seriesStyleForKernel(family kernel.Family) seriesStyle {
	return kernelSeriesStyles[slices.Index(kernel.Families, family)%len(kernelSeriesStyles)]
}

func (s seriesStyle) lineStyle() draw.LineStyle {
	return draw.LineStyle{Color: s.color, Width: 1.6, Dashes: s.dashes}
}

func (s seriesStyle) glyphStyle() draw.GlyphStyle {
	return draw.GlyphStyle{Color: s.color, Radius: 3.2, Shape: s.glyph}
}

func thinLineStyle(color themeColor) draw.LineStyle { return draw.LineStyle{Color: color, Width: 0.8} }

type diamondGlyph struct{}

func (diamondGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, center vg.Point) {
	r := 1.35 * style.Radius // matches the visual weight of a circle
	c.FillPolygon(style.Color, []vg.Point{{X: center.X - r, Y: center.Y}, {X: center.X, Y: center.Y + r}, {X: center.X + r, Y: center.Y}, {X: center.X, Y: center.Y - r}})
}
