package ingest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

func sampleRows(d *raw.Table, s Sampling) error {
	if s.Rows == 0 && s.PerClass == 0 {
		return nil
	}
	random := rand.New(rand.NewPCG(s.Seed, 0))
	rows := random.Perm(d.RowCount)
	if s.PerClass > 0 {
		labels, countByClass := d.Labels(), map[string]int{}
		if labels == nil {
			return errors.New("--per-class needs labels: pass --label or --labels, or use --sample")
		}
		if classes := dataset.CountClasses(labels); dataset.IsUngroupable(classes) {
			return fmt.Errorf("--per-class needs classes, and the label is continuous, with %d distinct values in %d rows: use --sample", len(classes), d.RowCount)
		}
		rows = slices.DeleteFunc(rows, func(row int) bool {
			class := dataset.Fold(labels[row])
			countByClass[class]++
			return countByClass[class] > s.PerClass
		})
		// Shuffle again, because the rows of large classes are now concentrated at the start.
		random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	}
	if s.Rows > 0 {
		rows = rows[:min(len(rows), s.Rows)]
	}
	if len(rows) == d.RowCount {
		return nil
	}
	slices.Sort(rows)
	sample := d.Take(rows)
	sample.SourceRows, sample.InputRowCount = slices.Clone(rows), d.RowCount
	d.Dataset = *sample
	if d.Embedding != nil {
		d.Embedding.Matrix = d.Embedding.Take(rows)
	}
	return nil
}
