package apitypes

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A Map is the JSON form of a two-dimensional projection of a dataset.
type Map struct {
	ID         *int64           `json:"id"`         // null if it is not stored
	DatasetID  *int64           `json:"dataset_id"` // null if the map is not stored
	PooledWith int64            `json:"pooled_with,omitzero"`
	Scale      dataset.Scale    `json:"scale"`
	Seed       uint64           `json:"seed"`
	Status     model.Status     `json:"status"`
	Step       string           `json:"step,omitzero"`
	Fraction   float64          `json:"fraction,omitzero"`
	Error      string           `json:"error,omitzero"`
	Projection model.Projection `json:"projection,omitzero"`
	RowCount   int              `json:"row_count"`
	PointCount int              `json:"point_count"`
	Sample     bool             `json:"sample"`
	*MapPoints                  // only in responses that include the coordinates
}

// MapPoints is the JSON form of a model.MapLayout. Three parallel arrays are a third of the size of one object for each point.
type MapPoints struct {
	Rows []int     `json:"rows"`
	X    []float32 `json:"x"`
	Y    []float32 `json:"y"`
}

// NewMap converts m, without its points. An ID of 0 means that m is not stored.
func NewMap(m repo.Map) Map {
	out := Map{
		PooledWith: m.PooledWith, Scale: m.Scale, Seed: m.Seed, Status: m.Status, Step: m.Progress.Step, Fraction: m.Progress.Fraction, Error: m.Error,
		Projection: m.Projection, RowCount: m.RowCount, PointCount: m.PointCount, Sample: m.IsSampled(),
	}
	if m.ID != 0 {
		out.ID, out.DatasetID = &m.ID, &m.DatasetID
	}
	return out
}

// WithLayout returns m with the points of l.
func (m Map) WithLayout(l model.MapLayout) Map {
	m.Projection, m.PointCount, m.MapPoints = l.Projection, len(l.Rows), &MapPoints{l.Rows, l.X, l.Y}
	return m
}
