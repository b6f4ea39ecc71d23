package projection

// A taylorExpansion is the third-order Taylor series, about some center, of φ(y) = Σ 1 / (1 + |y - z|²) over distant points z. Its
// fields are the partial derivatives. The sum of φ is t-SNE's normalizer, and -∇φ/2 is the repulsion.
type taylorExpansion struct {
	value              float32
	x, y               float32
	xx, xy, yy         float32
	xxx, xxy, xyy, yyy float32
}

// addSource adds the points of source, using their count and second moments. d is the expansion's center minus that of source.
func (e *taylorExpansion) addSource(source *treeNode, d Point) {
	// With q = 1 / (1 + |d|²), the derivatives of q are d₁ d, d₁ I + d₂ dd, and d₂ (I d, thrice) + d₃ ddd.
	q := 1 / (1 + d.squaredNorm())
	d1 := -2 * q * q
	d2 := -4 * q * d1
	d3 := -6 * q * d2

	trace := source.xx + source.yy
	momentProduct := Point{source.xx*d.X + source.xy*d.Y, source.xy*d.X + source.yy*d.Y}
	quadraticForm := momentProduct.X*d.X + momentProduct.Y*d.Y
	mass := source.mass()
	e.value += mass*q + (trace*d1+quadraticForm*d2)/2
	radial := mass*d1 + (trace*d2+quadraticForm*d3)/2
	e.x += radial*d.X + d2*momentProduct.X
	e.y += radial*d.Y + d2*momentProduct.Y

	d1, d2, d3 = mass*d1, mass*d2, mass*d3
	xx, yy := d.X*d.X, d.Y*d.Y
	e.xx += d1 + d2*xx
	e.xy += d2 * d.X * d.Y
	e.yy += d1 + d2*yy
	xx, yy = d2+d3*xx, d2+d3*yy
	e.xxx += d.X * (xx + 2*d2)
	e.xxy += d.Y * xx
	e.xyy += d.X * yy
	e.yyy += d.Y * (yy + 2*d2)
}

// evaluate returns φ and its gradient at offset d from the center.
func (e *taylorExpansion) evaluate(d Point) (value float32, gradient Point) {
	xx, xy, yy := d.X*d.X/2, d.X*d.Y, d.Y*d.Y/2
	second := Point{e.xx*d.X + e.xy*d.Y, e.xy*d.X + e.yy*d.Y}
	third := Point{e.xxx*xx + e.xxy*xy + e.xyy*yy, e.xxy*xx + e.xyy*xy + e.yyy*yy}
	mean := Point{e.x, e.y}.plus(second.times(0.5)).plus(third.times(1.0 / 3)) // of the gradient along the segment from the center
	return e.value + mean.X*d.X + mean.Y*d.Y, Point{e.x, e.y}.plus(second).plus(third)
}

// shiftCenter returns the same series expanded about the center plus d.
func (e *taylorExpansion) shiftCenter(d Point) taylorExpansion {
	value, gradient := e.evaluate(d)
	return taylorExpansion{
		value, gradient.X, gradient.Y,
		e.xx + e.xxx*d.X + e.xxy*d.Y, e.xy + e.xxy*d.X + e.xyy*d.Y, e.yy + e.xyy*d.X + e.yyy*d.Y,
		e.xxx, e.xxy, e.xyy, e.yyy,
	}
}
