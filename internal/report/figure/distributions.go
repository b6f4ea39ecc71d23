package figure

import (
	"gonum.org/v1/plot"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Distributions draws each bin's share of side B over its share of side A, for one column.
func Distributions(c model.ColumnDifference) Figure {
	b := barChart{layers: []barStyle{{neutralColor, 14}, {criticismColor, 5}}, valueColors: [2]themeColor{mutedColor, criticismColor}}
	b.legend = []legendEntry{{"Share of A", []plot.Thumbnailer{b.layers[0]}}, {"Share of B", []plot.Thumbnailer{b.layers[1]}}}
	sharesA, sharesB := c.ComputeBinShares(model.SideA), c.ComputeBinShares(model.SideB)
	for i, bin := range c.Bins {
		b.rows = append(b.rows, barRow{bin.Label, []float64{sharesA[i], sharesB[i]}, [2]string{formatPercent(sharesA[i]), formatPercent(sharesB[i])}})
	}
	return b.toFigure("The distribution of the column in A and in B")
}
