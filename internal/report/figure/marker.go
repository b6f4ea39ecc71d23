package figure

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Role is the kind of a selected row.
type Role string

// The roles. In every figure a prototype is a star, a criticism is a cross and an uncovered group is a diamond.
const (
	Prototype      Role = "prototype"
	Criticism      Role = "criticism"
	UncoveredGroup Role = "uncovered-group"
)

func (r Role) color() themeColor {
	return map[Role]themeColor{Prototype: prototypeColor, Criticism: criticismColor, UncoveredGroup: uncoveredColor}[r]
}

// markerVertices returns the polygon of the role's marker, centered on the origin with a radius of about 1.
func (r Role) markerVertices() (vertices [][2]float64) {
	addVertex := func(radius, turns float64) {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		vertices = append(vertices, [2]float64{radius * sin, radius * cos})
	}
	if r == UncoveredGroup {
		return [][2]float64{{0, 1}, {0.8, 0}, {0, -1}, {-0.8, 0}}
	}
	if r == Criticism {
		for arm := range 4 {
			turns := float64(arm) / 4
			addVertex(0.3, turns)
			addVertex(0.9, turns+0.087)
			addVertex(0.9, turns+0.163)
		}
		return vertices
	}
	for point := range 5 {
		addVertex(1, float64(point)/5)
		addVertex(0.45, (float64(point)+0.5)/5)
	}
	return vertices
}

func (r Role) markerPath(center vg.Point, radius vg.Length) (outline vg.Path) {
	for _, vertex := range r.markerVertices() {
		outline.Line(center.Add(vg.Point{X: vg.Length(vertex[0]), Y: vg.Length(vertex[1])}.Scale(radius)))
	}
	outline[0].Type = vg.MoveComp
	outline.Close()
	return outline
}

// DrawGlyph implements draw.GlyphDrawer with the role's marker.
func (r Role) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, center vg.Point) {
	c.SetColor(style.Color)
	c.Fill(r.markerPath(center, 1.7*style.Radius)) // matches the visual weight of a circle
}

// drawMarker draws the role's marker with a halo in the background color, which separates it from the points below.
func (l *layoutCanvas) drawMarker(role Role, color themeColor, center vg.Point, radius vg.Length) {
	outline, halo := role.markerPath(center, radius), thinLineStyle(surfaceColor)
	halo.Width = radius / 3
	l.SetLineStyle(halo)
	l.Stroke(outline)
	l.SetColor(color)
	l.Fill(outline)
}
