package figure

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"math"
	"strconv"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// WritePDF writes the figure as a single page of the same size, with an embedded font subset.
func (f Figure) WritePDF(w io.Writer) error {
	f = f.withPrintMargin()
	c := &pdfCanvas{height: f.height, file: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: toPoints(f.width), Ht: toPoints(f.height)}})}
	c.file.SetTitle(f.Title, true)
	c.file.SetCreator("mmdcritic", false)
	c.file.AddUTF8FontFromBytes(embeddedFontName, "", bytes.Clone(liberationsansregular.TTF)) // fpdf modifies the slice
	c.file.AddPage()
	c.file.SetLineJoinStyle("round")
	f.drawOn(c, newTextShaper())
	return c.file.Output(w)
}

// pdfCanvas is a vg.Canvas that writes PDF. gonum/plot's vgpdf embeds whole fonts and supports only Western European
// characters.
type pdfCanvas struct {
	vg.Canvas // nil; supplies the methods that figures never call, such as Rotate and Scale

	file       *fpdf.Fpdf
	height     vg.Length
	origin     vg.Point
	imageCount int
}

func toPoints(l vg.Length) float64 { return float64(l * vg.Inch / unitsPerInch) }

func (c *pdfCanvas) toPage(p vg.Point) (x, y float64) {
	p = p.Add(c.origin)
	return toPoints(p.X), toPoints(c.height - p.Y)
}

func (c *pdfCanvas) Translate(offset vg.Point) { c.origin = c.origin.Add(offset) }
func (c *pdfCanvas) SetLineWidth(w vg.Length)  { c.file.SetLineWidth(toPoints(w)) }

func (c *pdfCanvas) SetLineDash(dashes []vg.Length, offset vg.Length) {
	c.file.SetDashPattern(slice.Map(dashes, toPoints), toPoints(offset))
}

func (c *pdfCanvas) SetColor(color color.Color) {
	i := color.(themeColor)
	r, g, b := int(i.R), int(i.G), int(i.B)
	c.file.SetDrawColor(r, g, b)
	c.file.SetFillColor(r, g, b)
	c.file.SetTextColor(r, g, b)
	c.file.SetAlpha(float64(i.A)/255, "Normal")
}

func (c *pdfCanvas) Fill(p vg.Path) { c.drawPath(p, "F") }

func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.file.GetLineWidth() > 0 {
		c.drawPath(p, "D")
	}
}

func (c *pdfCanvas) drawPath(p vg.Path, paintOperator string) {
	for _, component := range p {
		x, y := c.toPage(component.Pos)
		switch component.Type {
		case vg.MoveComp:
			c.file.MoveTo(x, y)
		case vg.LineComp:
			c.file.LineTo(x, y)
		case vg.ArcComp:
			const degrees = 180 / math.Pi
			c.file.ArcTo(x, y, toPoints(component.Radius), toPoints(component.Radius), 0, degrees*component.Start, degrees*(component.Start+component.Angle))
		case vg.CurveComp: // always cubic
			x1, y1 := c.toPage(component.Control[0])
			x2, y2 := c.toPage(component.Control[1])
			c.file.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
		case vg.CloseComp:
			c.file.ClosePath()
		}
	}
	c.file.DrawPath(paintOperator)
}

func (c *pdfCanvas) FillString(face font.Face, position vg.Point, line string) {
	c.file.SetFont(embeddedFontName, "", toPoints(face.Font.Size))
	x, y := c.toPage(position)
	c.file.Text(x, y, line)
}

func (c *pdfCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	c.imageCount++
	name, options := strconv.Itoa(c.imageCount), fpdf.ImageOptions{ImageType: "png"}
	c.file.RegisterImageOptionsReader(name, options, bytes.NewReader(encodePNG(img)))
	c.file.SetAlpha(1, "Normal")
	x, y := c.toPage(vg.Point{X: r.Min.X, Y: r.Max.Y})
	c.file.ImageOptions(name, x, y, toPoints(r.Size().X), toPoints(r.Size().Y), false, options, 0, "")
}
