package cpu

import "github.com/mmdcritic/mmdcritic/internal/kernel"

// A MatrixMultiplier multiplies float32 matrices on one goroutine, and reuses its scratch buffers. The zero value is ready for
// use.
type MatrixMultiplier struct {
	dotRoutine       tileRoutine[float32, float32, float32]
	panel, out, tail []float32
}

// AddProduct adds the matrix product ab to dst. All three are row-major; a has depth columns, and b has depth rows. An entry
// depends only on its row of a and its column of b, and not on their indices.
func (m *MatrixMultiplier) AddProduct(dst, a, b []float32, depth int) {
	if m.dotRoutine.run == nil {
		m.dotRoutine = supportedInstructionSets()[0].floats[kernel.DotProduct].screen
	}
	rows, columns, group := len(a)/depth, len(b)/depth, m.dotRoutine.groupWidth
	fullStripRows := rows / stripRows * stripRows
	panel, out, tail := ensureLength(&m.panel, depth*group), ensureLength(&m.out, (fullStripRows+stripRows)*group), ensureLength(&m.tail, stripRows*depth)
	copy(tail, a[fullStripRows*depth:])
	for first := 0; first < columns; first += group {
		count := min(group, columns-first)
		for i := range depth {
			copy(panel[i*group:], b[i*columns+first:][:count])
		}
		if fullStripRows > 0 {
			m.dotRoutine.run(out[:fullStripRows*group], a[:fullStripRows*depth], panel, depth, group)
		}
		if fullStripRows < rows {
			m.dotRoutine.run(out[fullStripRows*group:], tail, panel, depth, group)
		}
		for row := range rows {
			sums := dst[row*columns+first:][:count]
			for i, v := range out[row*group:][:count] {
				sums[i] += v
			}
		}
	}
}
