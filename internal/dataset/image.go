package dataset

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An ImageLayout describes how to draw a row as an image. Channels are interleaved.
type ImageLayout struct {
	Height, Width int
	ChannelCount  int     // 1 or 3
	Black, White  float64 // the values drawn as black and as white
}

// minImageSide is the minimum height and width of an image. It excludes narrow tables and stacks of small matrices.
const minImageSide = 8

// Draw returns one row of d as an image.
func (layout ImageLayout) Draw(d *Dataset, row int) image.Image {
	values := make([]float64, layout.Height*layout.Width*layout.ChannelCount)
	d.newNumericView().readRow(values, row)
	toIntensity := func(v float64) uint8 {
		if math.IsNaN(v) {
			return 0
		}
		return uint8(math.Round(255 * (v - layout.Black) / (layout.White - layout.Black)))
	}
	bounds := image.Rect(0, 0, layout.Width, layout.Height)
	if layout.ChannelCount == 1 {
		img := image.NewGray(bounds)
		for i, v := range values {
			img.Pix[i] = toIntensity(v)
		}
		return img
	}
	img := image.NewRGBA(bounds)
	for i := range layout.Height * layout.Width {
		img.SetRGBA(i%layout.Width, i/layout.Width, color.RGBA{R: toIntensity(values[3*i]), G: toIntensity(values[3*i+1]), B: toIntensity(values[3*i+2]), A: 255})
	}
	return img
}

// Image returns the image layout of the rows, or nil if their values are not pixels.
func (d *Dataset) Image() *ImageLayout {
	if d.Array != nil {
		return d.Array.findImageLayout()
	}
	layout := findSquareLayout(d.newNumericView().width)
	if layout == nil || slices.ContainsFunc(d.Columns, func(c Column) bool { return c.Role == Category || !matrix.AllFitUint8(c.Numbers) }) {
		return nil
	}
	if !arePixelColumns(slice.Filter(d.Columns, func(c Column) bool { return c.Role == Feature })) {
		return nil
	}
	return layout
}

// arePixelColumns reports whether columns of bytes are numbered, as pixels are, and not named. A series such as V1, V2... may
// also number the questions of a survey, so unless its name means pixels, its values must exceed the range of a rating scale.
func arePixelColumns(columns []Column) bool {
	const maxRating = 10
	stem := trimNumbering(columns[0].Name)
	if !slices.ContainsFunc(columns, func(c Column) bool { return !isPixelStem(trimNumbering(c.Name)) }) {
		return true
	}
	if slices.ContainsFunc(columns, func(c Column) bool { return trimNumbering(c.Name) != stem }) {
		return false
	}
	wideRange := slice.Filter(columns, func(c Column) bool {
		return slices.ContainsFunc(c.Numbers, func(v float64) bool { return v > maxRating })
	})
	return 4*len(wideRange) > len(columns)
}

// trimNumbering returns the letters of a column name, in lower case.
func trimNumbering(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// isPixelStem accepts the letters of names such as 17, 3x5, px17, pixel_3_5_r, and column17 in a file without a header.
func isPixelStem(stem string) bool {
	return stem == "" || stem == "x" || stem == "px" || stem == "column" || strings.HasPrefix(stem, "pixel")
}

func (a *Array) findImageLayout() *ImageLayout {
	shape := a.Shape
	if len(shape) == 1 && a.Uint8 != nil {
		return findSquareLayout(a.Width)
	}
	if len(shape) == 3 && shape[0] == 1 {
		shape = shape[1:] // one leading channel, as PyTorch keeps grey images
	}
	hasImageShape := len(shape) == 2 || len(shape) == 3 && (shape[2] == 1 || shape[2] == 3)
	if !hasImageShape || min(shape[0], shape[1]) < minImageSide {
		return nil
	}
	layout := &ImageLayout{Height: shape[0], Width: shape[1], ChannelCount: a.Width / (shape[0] * shape[1]), White: 255}
	if a.Uint8 == nil {
		layout.Black, layout.White = a.MinMax()
		if layout.White <= layout.Black {
			return nil
		}
	}
	return layout
}

// findSquareLayout returns the layout of a square grey or colour image with width 8-bit values, or nil if there is none.
func findSquareLayout(width int) *ImageLayout {
	for _, channels := range []int{1, 3} {
		if side := int(math.Sqrt(float64(width / channels))); side >= minImageSide && side*side*channels == width {
			return &ImageLayout{Height: side, Width: side, ChannelCount: channels, White: 255}
		}
	}
	return nil
}
