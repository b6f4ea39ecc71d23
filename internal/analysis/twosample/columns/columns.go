// Package columns compares two samples one column at a time. It reduces each column to bins that ignore the sides, and derives from
// their counts the statistics for a permutation test, an effect size and a description.
package columns

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// quantileSampleSize is the number of rows that bin edges are fitted to.
const quantileSampleSize = 4096

// MaxDetailedCount is the number of columns beyond which numbers have only the tests of location, spread and missing share.
const MaxDetailedCount = 2048

// A Statistic is the sum of a score over the rows of one side.
type Statistic struct {
	Test      model.ColumnTest
	Weight    float64   // its share of its column's false alarm rate
	GroupSums []float32 // of the score, by group

	significance float64 // about -log p on all rows; unlike the groups' statistic, it keeps growing with a large difference
}

// A Comparison holds the statistics of one column.
type Comparison struct {
	Name             string
	IsLabel, IsArray bool
	IsCategory       bool
	IsEmpty          [2]bool     // by side: every value is missing
	Statistics       []Statistic // none if the column is constant; their weights sum to 1
	Effect           float64
	LogBound         float64 // the logarithm of a conservative p-value, from Fisher's test of every condition

	source
	sizes     [2]int
	test      model.ColumnTest
	condition condition
	levelBins []model.ColumnBin // of a category
	scores    []int8            // by row, centred; only for columns whose correlations are tested
	scoreName string
}

// A source is the pooled values of one column.
type source struct {
	dataset.Column
	array      *dataset.Array // if not nil, the column is that at arrayIndex
	arrayIndex int
}

// readNumbers returns the values of a numeric column, using buffer if they need one.
func (s source) readNumbers(buffer *[]float64) []float64 {
	if s.array == nil {
		return s.Numbers
	}
	if *buffer == nil {
		*buffer = make([]float64, s.array.Len())
	}
	for row := range *buffer {
		(*buffer)[row] = s.array.At(row, s.arrayIndex)
	}
	return *buffer
}

// Compare compares every column of sides: those of the array, the named ones, and the label.
func Compare(ctx context.Context, sides *model.PooledSides, design *groups.Design, random *rand.Rand) ([]*Comparison, error) {
	sources, sample := listSources(sides), design.SampleRows(quantileSampleSize, random)
	comparisons := make([]*Comparison, len(sources))
	return comparisons, parallel.For(ctx, len(sources), func() func(int) {
		var buffer []float64
		h := &histogram{design: design, binOf: make([]uint16, len(design.GroupOf))}
		return func(i int) {
			s := sources[i]
			c := &Comparison{Name: s.Name, IsLabel: s.Role == dataset.Label, IsArray: s.array != nil, source: s, sizes: design.Sizes}
			var binScores []float64
			if numbers := s.readNumbers(&buffer); numbers != nil {
				binScores = c.compareNumbers(h, numbers, sample, len(sources) <= MaxDetailedCount)
			} else {
				binScores = c.compareLevels(h)
			}
			if len(sources) <= maxCorrelatedColumns && binScores != nil {
				c.scores = h.quantizeScores(binScores)
			}
			comparisons[i] = c
		}
	})
}

func listSources(sides *model.PooledSides) (sources []source) {
	if array := sides.Rows.Array; array != nil {
		noun := "column"
		if sides.Rows.Image() != nil {
			noun = "pixel"
		}
		for index := range array.Width {
			sources = append(sources, source{dataset.Column{Name: fmt.Sprint(noun, " ", index), Role: dataset.Feature}, array, index})
		}
	}
	for _, c := range sides.Rows.Columns {
		sources = append(sources, source{Column: c})
	}
	for _, c := range sides.MissingOnly {
		sources = append(sources, source{Column: c})
	}
	if label := sides.Label; label.Text != nil {
		label.Numbers = dataset.ParseIfContinuous(label.Text)
		sources = append(sources, source{Column: label})
	}
	return sources
}
