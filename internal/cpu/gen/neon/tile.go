package main

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

// A tileSpec describes how to compute a metric between strips of rows and a panel; see cpu.tileRoutine for the layout. Each step
// combines one element of a row with that element of a vector of columns.
type tileSpec struct {
	name               string
	rowType, panelType string
	stored, lanes      precision // give the size of a row's element, and of the panel's
	maxVectors         int       // the vectors per group at which an integer tile uses all registers
	split              bool      // each vector of columns has two totals

	// Exactly one of these emits a step. byLane reads the element from a lane, so that one load serves four steps; step has it
	// broadcast.
	byLane []instruction
	step   func(r *tileEmitter, row vectorRegister, totals []vectorRegister)

	compute func(*tileEmitter) // emits the steps for one strip and one group of columns, and stores the results
}

// A tileEmitter holds the registers of the tile routine that is being generated.
type tileEmitter struct {
	tileSpec
	out     precision
	totals  [][spec.StripRows][]vectorRegister // by vector of columns, and row
	rows    []vectorRegister
	columns vectorRegister
	scratch vectorRegister
	ones    vectorRegister // allocated only by tiles that need it

	sources                      []scalarRegister
	depth, width                 scalarRegister
	panel, dest, cursor, counter scalarRegister
}

// emit writes the routine for groups of columns that are a number of vectors wide.
func (t tileSpec) emit(verb string, vectors int, out precision) {
	parameters := []parameter{{"out", "[]" + out.goType}, {"rows", "[]" + t.rowType}, {"panel", "[]" + t.panelType}, {"depth", "int"}, {"columns", "int"}}
	emitRoutine(verb, t.name, parameters, func() {
		r := t.newRoutine(vectors, out)
		group, last, strip := vectors*t.lanes.lanes(), r.sources[spec.StripRows-1], newLabel("strip")
		rows, end, results := loadSliceBase("rows"), loadSliceLength("rows"), loadSliceBase("out")
		emitLine("ADD %v<<%d, %v, %[1]v", end, t.stored.sizeBits, rows)

		emitLabel(strip)
		r.panel, r.dest = loadSliceBase("panel"), moveToNewRegister(results)
		emitLoop(moveToNewRegister(r.width), group, func() {
			emitLine("MOVD %v, %v", rows, r.sources[0])
			for row, source := range r.sources[1:] {
				emitLine("ADD %v<<%d, %v, %v", r.depth, t.stored.sizeBits, r.sources[row], source)
			}
			r.compute(r)
			advance(r.dest, group*out.size())
		})
		// The last row's pointers are now at the start of the next strip, except that the results are one group short.
		emitLine("MOVD %v, %v", last, rows)
		emitLine("ADD $%d, %v, %v", group*out.size(), r.cursor, results)
		emitLine("CMP %v, %v", end, rows)
		emitLine("BLO %s", strip)
	})
}

func (t tileSpec) newRoutine(vectors int, out precision) *tileEmitter {
	r := &tileEmitter{
		tileSpec: t, out: out, totals: make([][spec.StripRows][]vectorRegister, vectors),
		rows: allocateMany(spec.StripRows, newVector), columns: newVector(), scratch: newVector(),
		sources: allocateMany(spec.StripRows, newScalar), depth: loadIntParameter("depth"),
		width: loadIntParameter("columns"), cursor: newScalar(), counter: newScalar(),
	}
	for i := range r.totals {
		for row := range spec.StripRows {
			if r.totals[i][row] = []vectorRegister{newVector()}; t.split {
				r.totals[i][row] = append(r.totals[i][row], newVector())
			}
		}
	}
	return r
}

// accumulateFloats sets the totals to the sum of all steps: for float32, one summation block at a time.
func (e *tileEmitter) accumulateFloats() {
	if e.out.size() == 8 {
		emitLine("MOVD %v, %v", e.depth, e.counter)
		e.accumulate()
		return
	}
	remaining, blockLabel, firstLabel, doneLabel := moveToNewRegister(e.depth), newLabel("block"), newLabel("first"), newLabel("done")
	emitLabel(blockLabel)
	emitLine("MOVD $%d, %v", spec.SummationBlock, e.counter)
	emitLine("CMP $%d, %v", spec.SummationBlock+2, remaining)
	emitLine("CSEL LE, %v, %v, %[2]v", remaining, e.counter)
	e.accumulate()
	emitLine("CMP %v, %v", e.depth, remaining)
	emitLine("BEQ %s", firstLabel)
	e.forEachTotal(func(total vectorRegister, offset int) {
		load(e.scratch, e.cursor, offset)
		e.out.add(total, total, e.scratch)
	})
	emitLabel(firstLabel)
	emitLine("SUB $%d, %v", spec.SummationBlock, remaining)
	emitLine("CMP $2, %v", remaining)
	emitLine("BLE %s", doneLabel)
	e.storeTotals()
	emitLine("B %s", blockLabel)
	emitLabel(doneLabel)
}

// accumulate sets the totals to the sum of e.counter steps.
func (e *tileEmitter) accumulate() {
	for _, byRow := range e.totals {
		for _, total := range slices.Concat(byRow[:]...) {
			zero(total)
		}
	}
	if e.byLane == nil {
		emitLoop(e.counter, 1, func() { e.emitStep(e.step) })
		return
	}
	fromLane := func(lane instruction) func(*tileEmitter, vectorRegister, []vectorRegister) {
		return func(_ *tileEmitter, row vectorRegister, totals []vectorRegister) { lane(totals[0], e.columns, row) }
	}
	emitLoop(e.counter, len(e.byLane), func() {
		for row, source := range e.sources {
			emitLine("FMOVQ.P %d(%v), F%d", vectorBytes, source, e.rows[row])
		}
		for i, lane := range e.byLane {
			e.combine(i, fromLane(lane))
		}
		advance(e.panel, len(e.byLane)*len(e.totals)*vectorBytes)
	})
	emitLoop(e.counter, 1, func() { e.emitStep(fromLane(e.byLane[0])) })
}

// emitStep emits one step, with each row's next element broadcast.
func (e *tileEmitter) emitStep(step func(*tileEmitter, vectorRegister, []vectorRegister)) {
	for i, row := range e.rows {
		if e.stored.broadcast(row, e.sources[i]); e.stored.size() < e.lanes.size() {
			widenFloats[0](row, row)
		}
	}
	e.combine(0, step)
	advance(e.panel, len(e.totals)*vectorBytes)
}

// combine emits a step for every total, with the panel element at the given offset.
func (e *tileEmitter) combine(elementOffset int, step func(*tileEmitter, vectorRegister, []vectorRegister)) {
	for i, byRow := range e.totals {
		load(e.columns, e.panel, (elementOffset*len(e.totals)+i)*vectorBytes)
		for row, totals := range byRow {
			step(e, e.rows[row], totals)
		}
	}
}

// forEachTotal visits each total with the offset of its results from e.cursor, which it advances row by row.
func (e *tileEmitter) forEachTotal(visit func(total vectorRegister, offset int)) {
	emitLine("MOVD %v, %v", e.dest, e.cursor)
	for row := range spec.StripRows {
		if row > 0 {
			emitLine("ADD %v<<%d, %v", e.width, e.out.sizeBits, e.cursor)
		}
		for i, byRow := range e.totals {
			visit(byRow[row][0], i*e.lanes.lanes()*e.out.size())
		}
	}
}

func (e *tileEmitter) storeTotals() {
	e.forEachTotal(func(total vectorRegister, offset int) { store(total, e.cursor, offset) })
}
