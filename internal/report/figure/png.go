package figure

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/draw"
	glyphs "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// WritePNG writes the figure at 300 DPI.
func (f Figure) WritePNG(w io.Writer) error {
	f = f.withPrintMargin()
	c := &rasterCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(f.width, f.height), vgimg.UseDPI(pixelsPerUnit*int(vg.Inch)))}
	f.drawOn(c, newTextShaper())
	_, err := w.Write(insertResolutionChunk(encodePNG(c.Image())))
	return err
}

// rasterCanvas wraps gonum/plot's vgimg.Canvas, which draws images, text and rectangles several times more slowly and blurs
// their edges.
type rasterCanvas struct {
	*vgimg.Canvas
	origin vg.Point
	color  image.Uniform
}

func (c *rasterCanvas) Translate(offset vg.Point) {
	c.Canvas.Translate(offset)
	c.origin = c.origin.Add(offset)
}

func (c *rasterCanvas) SetColor(color color.Color) {
	c.Canvas.SetColor(color)
	c.color.C = color
}

func (c *rasterCanvas) Fill(p vg.Path) {
	if len(p) > 2 {
		rect := vg.Rectangle{Min: p[0].Pos, Max: p[2].Pos}
		if pixelRect := c.toPixelRect(rect); !pixelRect.Empty() && slices.EqualFunc(p, rect.Path(), equalPathComponents) {
			draw.Draw(c.Image(), pixelRect, &c.color, image.Point{}, draw.Over)
			return
		}
	}
	c.Canvas.Fill(p)
}

func equalPathComponents(a, b vg.PathComp) bool { return a.Type == b.Type && a.Pos == b.Pos }

func (c *rasterCanvas) FillString(face font.Face, position vg.Point, line string) {
	position = c.toImageCoordinates(position).Scale(64) // glyph positions are in 1/64 pixel
	dot := fixed.Point26_6{X: fixed.Int26_6(toPixels(position.X)), Y: fixed.Int26_6(toPixels(position.Y))}
	(&glyphs.Drawer{Dst: c.Image(), Src: &c.color, Face: face.FontFace(c.DPI()), Dot: dot}).DrawString(line)
}

func (c *rasterCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	draw.ApproxBiLinear.Scale(c.Image(), c.toPixelRect(r), img, img.Bounds(), draw.Over, nil)
}

// toImageCoordinates converts p to coordinates whose origin is the top left corner of the image.
func (c *rasterCanvas) toImageCoordinates(p vg.Point) vg.Point {
	_, height := c.Size()
	p = p.Add(c.origin)
	return vg.Point{X: p.X, Y: height - p.Y}
}

func (c *rasterCanvas) toPixelRect(r vg.Rectangle) image.Rectangle {
	a, b := c.toImageCoordinates(r.Min), c.toImageCoordinates(r.Max)
	return image.Rect(toPixels(a.X), toPixels(a.Y), toPixels(b.X), toPixels(b.Y))
}

func toPixels(l vg.Length) int { return int(math.Round(float64(pixelsPerUnit * l))) }

func encodePNG(img image.Image) []byte {
	var encoded bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, img) // fails only for an empty image
	return encoded.Bytes()
}

// insertResolutionChunk inserts a pHYs chunk, from which word processors compute the print size of the image.
func insertResolutionChunk(encoded []byte) []byte {
	const headerSize, metersPerInch, unitIsMeter = 33, 0.0254, 1
	resolution := uint32(math.Round(float64(toPixels(unitsPerInch)) / metersPerInch))
	order := binary.BigEndian
	chunk := append(order.AppendUint32(order.AppendUint32([]byte("pHYs"), resolution), resolution), unitIsMeter)
	return slices.Concat(encoded[:headerSize],
		order.AppendUint32(nil, uint32(len(chunk)-4)), chunk, order.AppendUint32(nil, crc32.ChecksumIEEE(chunk)), encoded[headerSize:])
}
