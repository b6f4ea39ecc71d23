package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// probabilitiesPerChunk makes a chunk 4 MiB.
const probabilitiesPerChunk = 1 << 20

// insertClassProbabilities adds every class's probability to the stored predictions called name. It does nothing if p has none, or if
// they are already stored.
func insertClassProbabilities(ctx context.Context, tx transaction, datasetID int64, name string, p *dataset.Predictions) error {
	if p.Classes == nil {
		return nil
	}
	id, err := tx.SetPredictionClasses(ctx, slice.Map(p.Classes, escape), datasetID, escape(name))
	if err != nil {
		return replaceNoRows(err, nil)
	}
	var chunks []query.InsertClassProbabilityChunksParams
	for values := range slices.Chunk(p.ClassProbabilities, probabilitiesPerChunk) {
		chunks = append(chunks, query.InsertClassProbabilityChunksParams{PredictionsID: id, ChunkIndex: len(chunks), Probabilities: viewAsBytes(values)})
	}
	_, err = tx.InsertClassProbabilityChunks(ctx, chunks)
	return err
}

// LoadClassProbabilities sets the Classes and ClassProbabilities of p, which LoadPredictions omits. It does nothing if p is nil or none are
// stored.
func (s *Store) LoadClassProbabilities(ctx context.Context, datasetID int64, p *dataset.Predictions) (err error) {
	if p == nil {
		return nil
	}
	defer wrapError(&err, "load class probabilities %q of dataset %d", p.Name, datasetID)
	chunks, err := s.queries.ListClassProbabilityChunks(ctx, datasetID, escape(p.Name))
	if err != nil || len(chunks) == 0 {
		return err
	}
	p.Classes = slice.Map(chunks[0].Classes, unescape)
	p.ClassProbabilities = make([]float32, 0, len(p.Outputs)*len(p.Classes))
	for _, c := range chunks {
		p.ClassProbabilities = append(p.ClassProbabilities, decodeBinary[float32](c.Probabilities)...)
	}
	return nil
}
