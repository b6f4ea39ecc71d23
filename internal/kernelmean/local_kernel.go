package kernelmean

import (
	"context"
	"maps"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Class returns the index of the class within which the kernel compares a row. Under the global kernel it is 0 for all rows.
func (m *Means) Class(row int) int32 {
	if m.Classes == nil {
		return 0
	}
	return m.Classes[row]
}

// NewSubsetBackend returns a back end for rows, whose kernel is local if that of the means is.
func (m *Means) NewSubsetBackend(rows []int) backend.Backend {
	subset := Source{Features: m.Features.Take(rows), NewBackend: m.NewBackend}
	subset.Backend = m.NewBackend(subset.Features)
	if m.Classes == nil {
		return subset.Backend
	}
	subset.Classes = slice.Map(rows, m.Class)
	return newLocalBackend(subset)
}

// A localBackend computes Means and Gram under the local kernel, without evaluating any pair of rows from different classes.
// Its other methods are those of the embedded back end for all rows, because distances do not depend on classes.
type localBackend struct {
	backend.Backend
	source  Source
	classes map[int32]*classBackend
}

// A classBackend is the back end for the rows of one class.
type classBackend struct {
	rows     []int           // ascending
	features matrix.Features // copied on first use
	backend  backend.Backend // for features
}

func newLocalBackend(source Source) *localBackend {
	b := &localBackend{source.Backend, source, map[int32]*classBackend{}}
	for row, id := range source.Classes {
		if b.classes[id] == nil {
			b.classes[id] = &classBackend{}
		}
		b.classes[id].rows = append(b.classes[id].rows, row)
	}
	return b
}

// openClass returns the features of the class with an index, and their back end.
func (b *localBackend) openClass(id int32) (matrix.Features, backend.Backend) {
	class := b.classes[id]
	if class.backend == nil {
		class.features = b.source.Features.Take(class.rows)
		class.backend = b.source.NewBackend(class.features)
	}
	return class.features, class.backend
}

// forEachClass calls visit for each class that contains any of rows, with the indexes of those rows in rows and in the class.
func (b *localBackend) forEachClass(rows []int, visit func(class *classBackend, requestIndexes, classIndexes []int) error) error {
	requestIndexes := map[int32][]int{}
	for i, row := range rows {
		id := b.source.Classes[row]
		requestIndexes[id] = append(requestIndexes[id], i)
	}
	for _, id := range slices.Sorted(maps.Keys(requestIndexes)) {
		class := b.classes[id]
		b.openClass(id)
		classIndexes := slice.Map(requestIndexes[id], func(i int) int {
			index, _ := slices.BinarySearch(class.rows, rows[i])
			return index
		})
		if err := visit(class, requestIndexes[id], classIndexes); err != nil {
			return err
		}
	}
	return nil
}

// Means implements backend.Backend.
func (b *localBackend) Means(ctx context.Context, k kernel.Kernel, rows []int) ([]float64, error) {
	means := make([]float64, len(rows))
	return means, b.forEachClass(rows, func(class *classBackend, requestIndexes, classIndexes []int) error {
		classMeans, err := class.backend.Means(ctx, k, classIndexes)
		for i, mean := range classMeans {
			means[requestIndexes[i]] = mean * float64(len(class.rows)) / float64(len(b.source.Classes))
		}
		return err
	})
}

// Gram implements backend.Backend.
func (b *localBackend) Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error {
	return b.forEachClass(rows, func(class *classBackend, requestIndexes, classIndexes []int) error {
		classGram := slice.Make2D[float64](len(classIndexes), len(class.rows))
		err := class.backend.Gram(ctx, k, classIndexes, classGram)
		for i, values := range classGram {
			clear(dst[requestIndexes[i]])
			for index, row := range class.rows {
				dst[requestIndexes[i]][row] = values[index]
			}
		}
		return err
	})
}
