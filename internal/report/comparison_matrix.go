package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// shadeCount is the number of CSS classes shade-0, shade-1, ... in style.css.
const shadeCount = 6

// A pairMatrix holds one value for each pair of runs. More similar or better pairs have a darker shade.
type pairMatrix struct {
	Name, Description string
	Rows              []matrixRow
}

type matrixRow struct {
	runLabel
	Cells []matrixCell
}

type matrixCell struct {
	Text       string
	Shade      int
	IsDiagonal bool // the run against itself
}

func newPairMatrices(c *compare.Comparison) []pairMatrix {
	return []pairMatrix{
		newPairMatrix(c, "Overlap", compare.OverlapDescription, func(p compare.PairScores) (string, float64) {
			return fmt.Sprintf("%.0f%%", 100*p.Overlap), p.Overlap
		}),
		newPairMatrix(c, "Cross-score", compare.CrossScoreDescription, func(p compare.PairScores) (string, float64) {
			return fmt.Sprintf("%#.3g", p.CrossScore), -p.CrossScore
		}),
		newPairMatrix(c, "Distance between selections", compare.DistanceDescription, func(p compare.PairScores) (string, float64) {
			return fmt.Sprintf("%#.3g", p.Distance), -p.Distance
		}),
	}
}

// newPairMatrix shades each pair by the rank of its score, so that one outlier does not compress the range of the others.
func newPairMatrix(c *compare.Comparison, name, description string, formatPair func(compare.PairScores) (text string, score float64)) pairMatrix {
	scores := slice.Map(slices.Concat(c.Pairs...), func(p compare.PairScores) float64 { _, score := formatPair(p); return score })
	slices.Sort(scores)
	m := pairMatrix{Name: name, Description: description}
	for a, pairs := range c.Pairs {
		row := matrixRow{runLabel: newRunLabel(c, a)}
		for b, pair := range pairs {
			text, score := formatPair(pair)
			rank, _ := slices.BinarySearch(scores, score)
			row.Cells = append(row.Cells, matrixCell{strings.TrimSuffix(text, "."), rank * shadeCount / len(scores), a == b})
		}
		m.Rows = append(m.Rows, row)
	}
	return m
}
