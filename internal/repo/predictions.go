package repo

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const outputChunkRows = 500 // fixed by the schema

// AddPredictions stores a file's predictions for d, and returns the name by which runs refer to them. That is p.Name, with a number
// appended if a column or different predictions have it. Identical predictions are stored once.
func (s *Store) AddPredictions(ctx context.Context, d Dataset, p *dataset.Predictions) (name string, err error) {
	defer wrapError(&err, "add predictions to dataset %d", d.ID)
	if err := validateName(p.Name); err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, o := range p.Outputs {
		fmt.Fprintln(hash, p.Kind, len(o.Prediction), o.Prediction, o.Probability)
	}
	contentHash := hash.Sum(nil)
	err = s.withTransaction(ctx, func(tx transaction) error {
		if _, err := tx.LockPredictions(ctx, d.ID); err != nil {
			return replaceNoRows(err, newDatasetNotFoundError(d.ID))
		}
		files, err := tx.ListPredictionFiles(ctx, d.ID)
		if err != nil {
			return err
		}
		for attempt := 1; ; attempt++ {
			if name = p.Name; attempt > 1 {
				name = fmt.Sprintf("%s (%d)", p.Name, attempt)
			}
			index := slices.IndexFunc(files, func(file query.ListPredictionFilesRow) bool { return unescape(file.Name) == name })
			isColumn := slices.ContainsFunc(d.Summary.Columns, func(c dataset.ColumnSummary) bool { return dataset.Fold(c.Name) == dataset.Fold(name) })
			if index >= 0 && bytes.Equal(files[index].ContentHash, contentHash) {
				break
			} else if index < 0 && !isColumn {
				if err := insertPredictions(ctx, tx, query.InsertPredictionsParams{DatasetID: d.ID, Name: escape(name), ContentHash: contentHash}, p); err != nil {
					return err
				}
				break
			}
		}
		return insertClassProbabilities(ctx, tx, d.ID, name, p) // also for identical predictions that an earlier release stored without them
	})
	return name, err
}

// insertPredictions does nothing if the name exists, which for a column means that its predictions are already stored.
func insertPredictions(ctx context.Context, tx transaction, record query.InsertPredictionsParams, p *dataset.Predictions) error {
	record.Kind = string(p.Kind)
	id, err := tx.InsertPredictions(ctx, record)
	if err != nil {
		return replaceNoRows(err, nil)
	}
	var chunks []query.InsertPredictionChunksParams
	for outputs := range slices.Chunk(p.Outputs, outputChunkRows) {
		chunks = append(chunks, query.InsertPredictionChunksParams{
			PredictionsID: id, FirstRow: len(chunks) * outputChunkRows,
			Outputs:       slice.Map(outputs, func(o dataset.ModelOutput) string { return escape(o.Prediction) }),
			Probabilities: slice.Map(outputs, func(o dataset.ModelOutput) float64 { return o.Probability }),
			Disagreements: slice.Map(outputs, func(o dataset.ModelOutput) bool { return o.Disagrees }),
		})
	}
	_, err = tx.InsertPredictionChunks(ctx, chunks)
	return err
}

// LoadPredictions returns the stored predictions called name, or else parses that column of rows. It returns nil if name is "".
func (s *Store) LoadPredictions(ctx context.Context, datasetID int64, rows *dataset.Dataset, name string) (p *dataset.Predictions, err error) {
	if name == "" {
		return p, nil
	}
	chunks, err := s.queries.ListPredictionChunks(ctx, datasetID, escape(name))
	if err != nil {
		wrapError(&err, "load predictions %q of dataset %d", name, datasetID)
		return nil, err
	}
	if len(chunks) == 0 {
		return rows.PredictionsInColumn(name)
	}
	p = &dataset.Predictions{Name: name, Kind: dataset.OutputKind(chunks[0].Kind)}
	for _, c := range chunks {
		p.Outputs = append(p.Outputs, decodeOutputs(c.Outputs, c.Probabilities, c.Disagreements)...)
	}
	return p, nil
}

func decodeOutputs(predictions []string, probabilities []float64, disagreements []bool) []dataset.ModelOutput {
	outputs := make([]dataset.ModelOutput, len(predictions))
	for i, prediction := range predictions {
		outputs[i] = dataset.ModelOutput{Prediction: unescape(prediction), Probability: probabilities[i], Disagrees: disagreements[i]}
	}
	return outputs
}

// LoadOutputs returns the predictions that a finished run explains, at rowIndexes. It returns nil if the run explains none.
func (s *Store) LoadOutputs(ctx context.Context, runID int64, rowIndexes []int) (_ []dataset.ModelOutput, err error) {
	defer wrapError(&err, "load predictions of run %d", runID)
	records, err := s.queries.ListRunOutputs(ctx, rowIndexes, runID)
	return slice.Map(records, func(o query.ListRunOutputsRow) dataset.ModelOutput {
		return dataset.ModelOutput{Prediction: unescape(o.Output), Probability: o.Probability, Disagrees: o.Disagrees}
	}), err
}

// fillOutputs sets the Output of each selected row, if the run explains predictions.
func (s *Store) fillOutputs(ctx context.Context, runID int64, selection model.RunSelection) error {
	var selected []*model.SelectedRow
	for i := range selection.Prototypes {
		selected = append(selected, &selection.Prototypes[i].SelectedRow)
	}
	for i := range selection.Criticisms {
		selected = append(selected, &selection.Criticisms[i].SelectedRow)
	}
	for i := range selection.Uncovered {
		selected = append(selected, &selection.Uncovered[i].SelectedRow)
	}
	outputs, err := s.LoadOutputs(ctx, runID, slice.Map(selected, func(p *model.SelectedRow) int { return p.Row }))
	for i, output := range outputs {
		selected[i].Output = output
	}
	return err
}

func listPredictionFiles(ctx context.Context, q *query.Queries, datasetID int64) ([]string, error) {
	files, err := q.ListPredictionFiles(ctx, datasetID)
	return slice.Map(files, func(file query.ListPredictionFilesRow) string { return unescape(file.Name) }), err
}
