package projection

// A Point is a position on the map, in arbitrary units.
type Point struct{ X, Y float32 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(f float32) Point { return Point{p.X * f, p.Y * f} }
func (p Point) squaredNorm() float32  { return p.X*p.X + p.Y*p.Y }

// centerPoints translates points so that their mean is the origin.
func centerPoints(points []Point) {
	var x, y float64
	for _, p := range points {
		x, y = x+float64(p.X), y+float64(p.Y)
	}
	mean := Point{float32(x / float64(len(points))), float32(y / float64(len(points)))}
	for i, p := range points {
		points[i] = p.minus(mean)
	}
}
