package parquet

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A sparkVector holds the leaves that give the positions of a vector column's values.
type sparkVector struct{ size, indices leafColumn }

// A sparseLayout is the size and the indices of one row's vector.
type sparseLayout struct {
	isSparse bool
	size     int
	indices  []int32
}

// mergeSparkVectors replaces the four leaves of each Spark vector by its values leaf, under the name of the struct.
func mergeSparkVectors(leaves []leafColumn) (merged []leafColumn) {
	for len(leaves) > 0 {
		name, isVector := strings.CutSuffix(leaves[0].name, "."+raw.SparkVectorFields[0])
		fields := leaves[:min(len(leaves), len(raw.SparkVectorFields))]
		isVector = isVector && slices.EqualFunc(fields, raw.SparkVectorFields, func(l leafColumn, field string) bool {
			isList := field == "indices" || field == "values"
			return l.name == name+"."+field && l.decodeNumber != nil && isList == (l.MaxRepetitionLevel() > 0)
		})
		if !isVector {
			merged, leaves = append(merged, leaves[0]), leaves[1:]
			continue
		}
		values := fields[3]
		values.name, values.vector = name, &sparkVector{size: fields[1], indices: fields[2]}
		merged, leaves = append(merged, values), leaves[len(fields):]
	}
	return merged
}

func (v *sparkVector) readLayouts(ctx context.Context, rowCount int) ([]sparseLayout, error) {
	layouts := make([]sparseLayout, rowCount)
	if err := v.size.forEachRow(ctx, rowCount, func(row int, values []parquet.Value) error {
		layouts[row] = sparseLayout{isSparse: !values[0].IsNull(), size: int(values[0].Int32())}
		return nil
	}); err != nil {
		return nil, err
	}
	return layouts, v.indices.forEachRow(ctx, rowCount, func(row int, values []parquet.Value) error {
		layouts[row].indices = slice.Map(getListItems(values), parquet.Value.Int32)
		return nil
	})
}

// newDensifier returns a function that expands the values of a row to its dense vector, which is valid until the next call.
func (v *sparkVector) newDensifier(ctx context.Context, rowCount int, s *raw.Stream) (func(row int, values []float64) ([]float64, error), error) {
	layouts, err := v.readLayouts(ctx, rowCount)
	if err != nil {
		return nil, err
	}
	maxSize := 0
	for _, layout := range layouts {
		maxSize = max(maxSize, layout.size)
	}
	if err := s.Budget.CheckExpansion(float64(rowCount)*float64(maxSize)*8, s.StoredSize); err != nil {
		return nil, err
	}
	buffer := make([]float64, maxSize)
	return func(row int, values []float64) ([]float64, error) {
		if layout := layouts[row]; layout.isSparse {
			return raw.DensifyVector(buffer, layout.size, layout.indices, values)
		}
		return values, nil
	}, nil
}

// addIndices rewrites the cells of sparse vectors, which hold their values, as Spark prints them: (4,[0,3],[1.5,2]).
func (v *sparkVector) addIndices(ctx context.Context, cells []string) error {
	layouts, err := v.readLayouts(ctx, len(cells))
	if err != nil {
		return err
	}
	for row, layout := range layouts {
		if layout.isSparse {
			indices := strings.ReplaceAll(fmt.Sprint(layout.indices), " ", ",")
			cells[row] = fmt.Sprintf("(%d,%s,[%s])", layout.size, indices, strings.Trim(cells[row], "[]"))
		}
	}
	return nil
}
