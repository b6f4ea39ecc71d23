package repo

import (
	"context"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// MapKind is the task kind of a map.
const MapKind TaskKind = "map"

// MapKey returns the key of the map of the test's pooled rows.
func (t TwoSample) MapKey() model.MapKey {
	key := model.MapKey{DatasetID: t.Sides[model.SideA].ID, PooledWith: t.Sides[model.SideB].ID, Scale: t.Settings.Scale}
	if len(t.Settings.Ignore) > 0 {
		key.FeatureKey = fmt.Sprintf(testFeatureKeyFormat, t.ID)
	}
	return key
}

// testFeatureKeyFormat is the FeatureKey of the map of a test that ignores columns. Their names could exceed the size of an index entry.
const testFeatureKeyFormat = "without the columns that test %d ignores"

// loadIgnoredColumns returns the columns that the map of a two-sample test leaves out.
func (s *Store) loadIgnoredColumns(ctx context.Context, key model.MapKey) ([]string, error) {
	if key.FeatureKey == "" {
		return nil, nil
	}
	var testID int64
	if _, err := fmt.Sscanf(key.FeatureKey, testFeatureKeyFormat, &testID); err != nil {
		return nil, fmt.Errorf("parse map variant %q: %w", key.FeatureKey, err)
	}
	t, err := s.TwoSampleByID(ctx, testID)
	return t.Settings.Ignore, err
}

// A Map is the metadata of a stored two-dimensional layout. LoadLayout fetches its points.
type Map struct {
	ID int64
	model.MapKey
	Task
	Projection model.Projection // of the points stored so far; "" if there are none
	PointCount int
	RowCount   int // in the dataset or its subset, mapped or not

	isHeartbeatExpired bool
}

// IsSampled reports whether the map shows only a sample of the rows.
func (m Map) IsSampled() bool { return m.RowCount > model.MaxMapRows }

// SampleNote describes the sample of a sampled map, for users.
func (m Map) SampleNote() string {
	note := fmt.Sprintf("The map shows a random %s of the %s rows", format.Count(model.MaxMapRows), format.Count(m.RowCount))
	if addedCount := m.PointCount - model.MaxMapRows; addedCount > 0 {
		note += ", and " + format.Count(addedCount) + " more so that every selected row is on it"
	}
	return note + "."
}

// MapByID returns the map with id, or ErrNotFound.
func (s *Store) MapByID(ctx context.Context, id int64) (_ Map, err error) {
	defer wrapError(&err, "load map %d", id)
	return loadMap(ctx, s.queries, id)
}

// MapByJobID returns the map that a job is to compute. It returns ErrNotFound if the map was cancelled, deleted or reassigned.
func (s *Store) MapByJobID(ctx context.Context, jobID int64) (_ Map, err error) {
	defer wrapError(&err, "load map of job %d", jobID)
	id, err := s.queries.GetMapIDByJob(ctx, jobID)
	if err != nil {
		return Map{}, replaceNoRows(err, newUserError(ErrNotFound, "job %d has no map", jobID))
	}
	return s.MapByID(ctx, id)
}

// ListUnmappedRows returns the rows that a run or two-sample test on m's data selected, and that are not among m's stored points.
func (s *Store) ListUnmappedRows(ctx context.Context, m Map) (_ []int, err error) {
	defer wrapError(&err, "list rows missing from map %d", m.ID)
	return listUnmappedRows(ctx, s.queries, m)
}

func listUnmappedRows(ctx context.Context, q *query.Queries, m Map) ([]int, error) {
	if !m.IsSampled() {
		return nil, nil
	}
	return q.ListUnmappedRows(ctx, query.ListUnmappedRowsParams{DatasetID: m.DatasetID, PooledWith: m.PooledWith, SubsetRows: m.SubsetKey.Rows, MapID: m.ID})
}

// LoadLayout returns the points stored for a map so far. A new map has none.
func (s *Store) LoadLayout(ctx context.Context, mapID int64) (_ model.MapLayout, err error) {
	defer wrapError(&err, "load layout of map %d", mapID)
	layout, err := s.queries.GetLayout(ctx, mapID)
	return model.MapLayout{Projection: model.Projection(orZero(layout.Projection)), Rows: layout.RowIndexes, X: layout.Xs, Y: layout.Ys}, replaceNoRows(err, newTaskNotFoundError(MapKind, mapID))
}

// SaveLayout replaces the points of a job's map. It does nothing if the map no longer belongs to the job.
func (s *Store) SaveLayout(ctx context.Context, jobID int64, layout model.MapLayout) (err error) {
	defer wrapError(&err, "save map layout of job %d", jobID)
	return s.queries.UpdateLayout(ctx, query.UpdateLayoutParams{JobID: jobID, Projection: string(layout.Projection), RowIndexes: layout.Rows, Xs: layout.X, Ys: layout.Y})
}

// FinishMap marks a job's map as done.
func (s *Store) FinishMap(ctx context.Context, jobID int64) (err error) {
	defer wrapError(&err, "finish map of job %d", jobID)
	return s.finishTask(ctx, jobID, func(transaction) error { return nil })
}

func loadMap(ctx context.Context, q *query.Queries, id int64) (Map, error) {
	m, err := q.GetMap(ctx, id)
	if err != nil {
		return Map{}, replaceNoRows(err, newTaskNotFoundError(MapKind, id))
	}
	return Map{
		ID: id, DatasetID: m.DatasetID, PooledWith: orZero(m.PooledWith), Scale: m.Scale, FeatureKey: m.Variant, Seed: m.Seed,
		SubsetKey: dataset.SubsetKey{Rows: m.SubsetRows, Roles: m.SubsetRoles},
		Status:    model.Status(m.Status), Progress: decodeProgress(model.Status(m.Status), m.Step, m.Fraction, m.HeartbeatAgeSeconds), Error: unescape(orZero(m.Error)),
		CreatedAt: m.CreatedAt, StartedAt: orZero(m.StartedAt), FinishedAt: orZero(m.FinishedAt),
		Projection: model.Projection(orZero(m.Projection)), PointCount: m.PointCount, RowCount: m.RowCount, isHeartbeatExpired: secondsToDuration(m.HeartbeatAgeSeconds) > HeartbeatTimeout,
	}, nil
}
