package figure

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// cssPixelsPerUnit is the scale of an inline figure when the page is wide enough.
const cssPixelsPerUnit = 1.1

// SVG returns the figure as an inline SVG element for an HTML page.
func (f Figure) SVG() template.HTML {
	return template.HTML(f.encodeSVG(true, fmt.Sprintf(`class="figure" width="%.0f" height="%.0f" overflow="visible"`, cssPixelsPerUnit*f.width, cssPixelsPerUnit*f.height)))
}

// WriteSVG writes the figure as a standalone SVG file with editable text.
func (f Figure) WriteSVG(w io.Writer) error {
	f = f.withPrintMargin()
	_, err := io.WriteString(w, f.encodeSVG(false, fmt.Sprintf(
		`xmlns:xlink="http://www.w3.org/1999/xlink" width="%gin" height="%gin" font-family="Liberation Sans, Arial, Helvetica, sans-serif"`,
		f.width/unitsPerInch, f.height/unitsPerInch)))
	return err
}

func (f Figure) encodeSVG(isInline bool, attributes string) string {
	c := &svgCanvas{height: f.height, isInline: isInline, Fonts: font.DefaultCache}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" %s role="img" viewBox="0 0 %g %g" font-size="%g" stroke-linejoin="round"><title>%s</title>`,
		attributes, f.width, f.height, fontSize, escapeXML(f.Title))
	f.drawOn(c, c)
	c.printf("%s</svg>", strings.Repeat("</g>", c.openGroupCount))
	return c.out.String()
}

// svgCanvas is a vg.Canvas and a text.Handler that write SVG. gonum/plot's vgsvg writes style attributes, which a strict
// Content-Security-Policy forbids, and hard-codes the colors and the font.
type svgCanvas struct {
	vg.Canvas // nil; supplies the methods that figures never call, such as Rotate and Scale
	text.Plain

	out            strings.Builder
	height         vg.Length
	isInline       bool // use the page's CSS variables and font
	openGroupCount int  // <g> elements to close
	color          themeColor
	lineWidth      vg.Length
	dashes         []vg.Length
}

func (c *svgCanvas) SetColor(color color.Color)                  { c.color = color.(themeColor) }
func (c *svgCanvas) SetLineWidth(w vg.Length)                    { c.lineWidth = w }
func (c *svgCanvas) SetLineDash(dashes []vg.Length, _ vg.Length) { c.dashes = dashes }

// Translate offsets everything that is drawn afterwards.
func (c *svgCanvas) Translate(offset vg.Point) {
	c.printf(`<g transform="translate(%g %g)">`, offset.X, -offset.Y)
	c.openGroupCount++
}

func (c *svgCanvas) Fill(p vg.Path) {
	c.printf(`<path d="%s"%s/>`, c.pathData(p), c.colorAttributes("fill", c.color))
}

func (c *svgCanvas) Stroke(p vg.Path) {
	if c.lineWidth <= 0 {
		return
	}
	c.printf(`<path d="%s" fill="none"%s stroke-width="%g"`, c.pathData(p), c.colorAttributes("stroke", c.color), c.lineWidth)
	if len(c.dashes) > 0 {
		c.printf(` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(c.dashes), "[]"))
	}
	c.printf("/>")
}

func (c *svgCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	c.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`,
		formatLength(r.Min.X), formatLength(c.height-r.Max.Y), formatLength(r.Size().X), formatLength(r.Size().Y), base64.StdEncoding.EncodeToString(encodePNG(img)))
}

// Box overestimates the width of text, because the font used for measuring has no double-width characters. Inline SVG also uses
// an unknown font: DejaVu Sans, the widest common one, is about 17% wider.
func (c *svgCanvas) Box(line string, f font.Font) (w, height, depth vg.Length) {
	w, height, depth = c.Plain.Box(line, f)
	if c.isInline {
		w *= 1.17
	}
	wideCharCount := max(0, uniseg.StringWidth(line)-uniseg.GraphemeClusterCount(line))
	return w + 0.4*f.Size*vg.Length(wideCharCount), height, depth
}

var textAnchors = map[text.XAlignment]string{text.XLeft: "start", text.XCenter: "middle", text.XRight: "end"}

// Draw positions a line like text.Plain, but leaves horizontal alignment to the browser, which knows the rendered width.
func (c *svgCanvas) Draw(_ vg.Canvas, line string, style text.Style, position vg.Point) {
	position.Y += baselineOffset(style, line)
	c.printf(`<text x="%s" y="%s" text-anchor="%s"%s`, formatLength(position.X), formatLength(c.height-position.Y), textAnchors[style.XAlign], c.colorAttributes("fill", style.Color.(themeColor)))
	if style.Font.Size != fontSize {
		c.printf(` font-size="%s"`, formatLength(style.Font.Size))
	}
	c.printf(">%s</text>", escapeXML(line))
}

func (c *svgCanvas) pathData(p vg.Path) string {
	var d strings.Builder
	for _, component := range p {
		switch component.Type {
		case vg.MoveComp:
			d.WriteString("M" + c.formatPoint(component.Pos))
		case vg.LineComp:
			d.WriteString("L" + c.formatPoint(component.Pos))
		case vg.ArcComp:
			// Draw counterclockwise in two halves, because a single SVG arc cannot form a full circle.
			for _, part := range []float64{0.5, 1} {
				sin, cos := math.Sincos(component.Start + part*component.Angle)
				end := component.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(component.Radius))
				fmt.Fprintf(&d, "A%[1]s %[1]s 0 0 0 %s", formatLength(component.Radius), c.formatPoint(end))
			}
		case vg.CloseComp:
			d.WriteString("Z")
		}
	}
	return d.String()
}

func (c *svgCanvas) formatPoint(p vg.Point) string {
	return formatLength(p.X) + " " + formatLength(c.height-p.Y)
}

func (c *svgCanvas) printf(format string, args ...any) { fmt.Fprintf(&c.out, format, args...) }

func formatLength(l vg.Length) string {
	return strconv.FormatFloat(math.Round(10*l.Points())/10, 'f', -1, 64)
}

func (c *svgCanvas) colorAttributes(property string, i themeColor) string {
	value := i.hex()
	if c.isInline && i.cssVariable != "" {
		value = fmt.Sprintf("var(--%s,%s)", i.cssVariable, value)
	}
	attributes := fmt.Sprintf(` %s="%s"`, property, value)
	if i.A < 255 {
		attributes += fmt.Sprintf(` %s-opacity="%.2f"`, property, float64(i.A)/255)
	}
	return attributes
}

func escapeXML(s string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(s)) // a Builder never fails
	return escaped.String()
}
