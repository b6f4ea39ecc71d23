package figure

import (
	"image"
	"slices"
	"strconv"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A RowGroup is a list of rows that are drawn together under a heading.
type RowGroup struct {
	Role    Role
	Heading string
	Items   []*RowItem // a nil item is drawn as an empty tile
}

// A RowItem is one dataset row in a RowGroup.
type RowItem struct {
	Row   int
	Label string
	Image image.Image // one per TableColumn
	Notes []TextCell  // drawn below the image in a gallery
	Cells []TextCell  // one per TableColumn
}

// A TextCell is a text value with an optional highlight.
type TextCell struct {
	Text          string
	IsHighlighted bool
}

const (
	headingHeight = lineHeight + spacing/2
	captionHeight = 15
	tileWidth     = wideFigureWidth / 10
)

// Gallery draws groups of images, up to ten per line, each titled with its label.
func Gallery(groups []RowGroup) Figure {
	g := galleryLayout{groups: groups, columnCount: min(max(maxGroupSize(groups), 5), int(wideFigureWidth/tileWidth)), columnWidth: tileWidth, hasCaptions: true}
	for _, group := range groups {
		g.hasTitles = g.hasTitles || slices.ContainsFunc(group.Items, func(item *RowItem) bool { return item.Label != "" })
	}
	return g.toFigure()
}

// AlignedGallery draws each group as one line of images without text, so that similar images line up in columns.
func AlignedGallery(groups []RowGroup) Figure {
	columnCount := max(maxGroupSize(groups), int(wideFigureWidth/tileWidth))
	return galleryLayout{groups: groups, columnCount: columnCount, columnWidth: wideFigureWidth / vg.Length(columnCount)}.toFigure()
}

func maxGroupSize(groups []RowGroup) (size int) {
	for _, group := range groups {
		size = max(size, len(group.Items))
	}
	return size
}

type galleryLayout struct {
	groups                 []RowGroup
	columnCount            int
	columnWidth            vg.Length
	hasTitles, hasCaptions bool
}

// captions returns the lines of text below an item's image.
func (g galleryLayout) captions(item *RowItem) []TextCell {
	if !g.hasCaptions {
		return nil
	}
	return append(slices.Clip(item.Notes), TextCell{Text: "row " + strconv.Itoa(item.Row)})
}

// tileHeight returns the height of one line of a group's images, including their text.
func (g galleryLayout) tileHeight(group RowGroup) vg.Length {
	textLineCount := 0
	for _, item := range group.Items {
		textLineCount = max(textLineCount, len(g.captions(item)))
	}
	if g.hasTitles {
		textLineCount++
	}
	return g.columnWidth + captionHeight*vg.Length(textLineCount)
}

func (g galleryLayout) toFigure() Figure {
	var height vg.Length
	for _, group := range g.groups {
		height += headingHeight + g.tileHeight(group)*vg.Length((len(group.Items)+g.columnCount-1)/g.columnCount) + spacing/2
	}
	return Figure{"The selected rows, as images", g.columnWidth * vg.Length(g.columnCount), height, g.draw}
}

func (g galleryLayout) draw(s *layoutCanvas) {
	for _, group := range g.groups {
		s.drawHeading(group)
		for items := range slices.Chunk(group.Items, g.columnCount) {
			for i, item := range items {
				if item != nil {
					g.drawTile(*s, item, g.columnWidth*vg.Length(i))
				}
			}
			s.takeLine(g.tileHeight(group))
		}
		s.takeLine(spacing / 2)
	}
}

// drawTile draws one item. It takes s by value, so that the caller's layout position does not change.
func (g galleryLayout) drawTile(s layoutCanvas, item *RowItem, left vg.Length) {
	side := 0.92 * g.columnWidth
	x := left + side/2
	if g.hasTitles {
		s.drawCell(TextCell{Text: item.Label}, s.smallTextStyle(textColor, text.XCenter), x, s.takeLine(captionHeight), g.columnWidth-2)
	}
	s.drawImageInSquare(item.Image, vg.Point{X: x, Y: s.takeLine(side)}, side)
	for _, caption := range g.captions(item) {
		s.drawCell(caption, s.smallTextStyle(mutedColor, text.XCenter), x, s.takeLine(captionHeight), g.columnWidth-2)
	}
}

func (l *layoutCanvas) drawHeading(group RowGroup) {
	const radius = 6.5
	y, style := l.takeLine(headingHeight), l.textStyle(textColor, text.XLeft)
	l.drawMarker(group.Role, group.Role.color(), vg.Point{X: radius, Y: y}, radius)
	l.drawText(style, 3*radius, y, truncateMiddle(style, group.Heading, l.Max.X-3*radius))
}

// drawCell draws the text of c, truncated to availableWidth.
func (l *layoutCanvas) drawCell(c TextCell, style text.Style, x, y, availableWidth vg.Length) {
	if c.IsHighlighted {
		style.Color = criticismColor
	}
	l.drawText(style, x, y, truncateMiddle(style, c.Text, availableWidth))
}

// drawImageInSquare draws img in a square with the given center and side, preserving its aspect ratio.
func (l *layoutCanvas) drawImageInSquare(img image.Image, center vg.Point, side vg.Length) {
	size := img.Bounds().Size()
	half := vg.Point{X: vg.Length(size.X), Y: vg.Length(size.Y)}.Scale(side / 2 / vg.Length(max(size.X, size.Y)))
	l.drawPixelated(vg.Rectangle{Min: center.Sub(half), Max: center.Add(half)}, img)
}

// drawPixelated draws img in r. It first enlarges a small image by nearest-neighbor scaling, because viewers would otherwise
// each blur it differently.
func (l *layoutCanvas) drawPixelated(r vg.Rectangle, img image.Image) {
	size := img.Bounds().Size()
	enlarged := image.NewRGBA(image.Rect(0, 0, size.X*max(1, toPixels(r.Size().X)/size.X), size.Y*max(1, toPixels(r.Size().Y)/size.Y)))
	draw.NearestNeighbor.Scale(enlarged, enlarged.Bounds(), img, img.Bounds(), draw.Src, nil)
	l.DrawImage(r, enlarged)
}
