// Command gen writes the amd64 assembly of package cpu. Every routine is described once, for any vector width.
package main

import (
	"fmt"
	"strings"

	"github.com/mmcloughlin/avo/build"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

func main() {
	for _, set := range []instructionSet{avx2, avx512} {
		single, double := set.withPrecision(float32s), set.withPrecision(float64s)
		uint8Tiles := []tileSpec{uint8PairTile(single)}
		if set == avx512 {
			uint8Tiles = append(uint8Tiles, uint8QuadTile(single))
		}
		for _, t := range uint8Tiles {
			t.emit("screen", set.panelVectors, single)
			t.emit("exact", 1, double)
		}
		uint8L1Tile(double).emit("screen", set.panelVectors, single)
		uint8L1Tile(double).emit("exact", 1, double)
		int16Tile(single).emit("screen", set.panelVectors, single)
		expandedL2Tile(single).emit("screen", set.panelVectors, single)
		for _, m := range floatMetrics {
			m.tile("", single, single).emit("screen", set.panelVectors, single)
			m.tile("Float32", single, double).emit("exact", 1, double)
			m.tile("Float64", double, double).emit("exact", 1, double)
		}
		for _, m := range []floatMetric{squaredL2Metric, dotMetric} {
			m.tile("Float32", single, double).emit("bulk", set.panelVectors, double)
			m.tile("Float64", double, double).emit("bulk", set.panelVectors, double)
		}
		for _, family := range spec.Families {
			emitSum(single, string(family.Name), family.Summed)
			emitApply(single, "evaluate", string(family.Name), family.Value)
			emitApply(double, "apply", string(family.Name), family.Value)
		}
		emitAddWeighted(single)
		emitAddWeighted(double)
		emitMarkBelow(single)
		emitSubsets(single)
	}
	for _, m := range floatMetrics {
		m.rowwiseTile("Float32", float32s).emit()
		m.rowwiseTile("Float64", float64s).emit()
	}
	uint8RowwiseTile().emit()
	emitCentre("ToFloat32", float32s)
	emitCentre("ToFloat64", float64s)
	build.Generate()
}

// beginRoutine starts the routine named verb + noun + the instruction set's name.
func beginRoutine(set instructionSet, verb, noun, signature string) {
	build.TEXT(fmt.Sprint(verb, strings.ToUpper(noun[:1]), noun[1:], set.name), build.NOSPLIT, signature)
	build.Pragma("noescape")
}

func endRoutine() {
	build.VZEROUPPER()
	build.RET()
}
