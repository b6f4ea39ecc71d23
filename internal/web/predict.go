package web

import (
	"github.com/labstack/echo/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// AddedPredictions identifies a stored file of predictions.
type AddedPredictions struct {
	Name string             `json:"name"`
	Kind dataset.OutputKind `json:"kind"`
}

// AddPredictions receives a file of predictions for d from the request and stores it.
func (s *Server) AddPredictions(c *echo.Context, d repo.Dataset) (added AddedPredictions, err error) {
	u, err := ReceiveUpload(c)
	if err != nil {
		return added, err
	}
	defer u.Close()
	ctx := c.Request().Context()
	rows, err := s.Store.LoadAllRows(ctx, d)
	if err != nil {
		return added, err
	}
	predictions, err := ingest.ReadPredictions(ctx, u.files[dataPart].Source, rows, ingest.Options{})
	if err != nil {
		return added, InvalidInputError{err}
	}
	added.Kind = predictions.Kind
	added.Name, err = s.Store.AddPredictions(ctx, d, predictions)
	return added, err
}

// AssignUploadedRows parses the request's file with the options of the run's dataset, and assigns its rows to prototypes.
// It also returns the parsed rows and their name.
func (s *Server) AssignUploadedRows(c *echo.Context, r model.Run) (*engine.AssignedRows, *dataset.Dataset, repo.ImportNames, error) {
	u, err := ReceiveUpload(c)
	if err != nil {
		return nil, nil, repo.ImportNames{}, err
	}
	defer u.Close()
	ctx, naming := c.Request().Context(), repo.ImportNames{Explicit: u.Fields.Get("name"), Default: ingest.DefaultDatasetName(u.FileName())}
	predictor, err := s.Service.LoadPredictor(ctx, r)
	if err != nil {
		return nil, nil, naming, err
	}
	u.trainingData = predictor.TrainingData()
	rows, err := u.ReadDataset(ctx, u.Fields, nil)
	if err != nil {
		return nil, nil, naming, err
	}
	assigned, err := predictor.AssignRows(ctx, rows)
	return assigned, rows, naming, err
}
