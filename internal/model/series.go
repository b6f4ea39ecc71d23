package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// MaxBatchCount limits the batches of a series.
const MaxBatchCount = 1000

// missingLevelName is the name of the batch of rows that have no value in the split column.
const missingLevelName = "(missing)"

// A Series tests batches of rows, as side B, against one reference, as side A.
type Series struct {
	Settings  TwoSampleSettings
	Split     BatchSplit
	Reference Sample
	Batches   []Batch // in the order in which they joined
}

// A Sample identifies the reference or a batch of a series: a dataset, or its rows with one value of the split column.
type Sample struct {
	DatasetID int64 // 0 after the dataset is deleted
	Dataset   string
	// Level is the name of a RowBatch. It is "" for a whole dataset and, in a batch of a series that has a Split, for the rows whose
	// split column is missing.
	Level    string
	RowCount int
}

// A Batch is one sample of a series with its outcome. It is pending until it has a Result or an Error.
type Batch struct {
	Sample
	Result *BatchResult // not corrected for the number of batches
	Error  string       // why it cannot be tested
}

// IsPending reports whether the batch is yet to be tested.
func (b Batch) IsPending() bool { return b.Result == nil && b.Error == "" }

// A SeriesSource is a dataset that supplies the reference or batches of a series.
type SeriesSource struct {
	ID      int64
	Name    string
	Summary dataset.Summary
	Rows    *dataset.Dataset // all rows if the series has a Split; otherwise the first rows suffice
}

// A SeriesRequest holds the unvalidated settings of a series.
type SeriesRequest struct {
	TwoSampleRequest
	Split BatchSplit
}

// NewSeries validates the request and returns a series of pending batches. If sources is empty or includes reference, and there is a
// split, one level of reference is the reference, and its other levels are batches. Its error is a FieldErrors.
func (r SeriesRequest) NewSeries(reference SeriesSource, sources []SeriesSource) (s Series, err error) {
	summaries := slice.Map(sources, func(source SeriesSource) dataset.Summary { return source.Summary })
	if s.Settings, err = r.Validate(reference.Summary, summaries...); err != nil {
		return s, err
	}
	s.Reference = Sample{DatasetID: reference.ID, Dataset: reference.Name, RowCount: reference.Summary.RowCount}
	splitColumn, found := FindColumnName(r.Split.Column, append(summaries, reference.Summary)...)
	switch {
	case s.Settings.Backend == CUDABackend:
		return s, FieldErrors{{"backend", "a series is tested on the CPU: choose the back end auto or cpu"}}
	case r.Split.Column == "" && len(sources) == 0:
		return s, FieldErrors{{"b", "there is nothing to compare with: give a batch, or a column to split the rows by"}}
	case r.Split.Column == "":
	case !found:
		message := fmt.Sprintf("there is no column %q to split the rows by", format.Truncate(r.Split.Column))
		if r.Split.Period == "" && strings.Contains(r.Split.Column, ":") {
			message += ": a period must be day, week or month"
		}
		return s, FieldErrors{{"by", message}}
	default:
		s.Split = BatchSplit{splitColumn, r.Split.Period}
	}
	s.Settings.Backend = CPUBackend
	if len(sources) == 0 {
		sources = []SeriesSource{reference}
	}
	if s.Split.Column != "" && slices.ContainsFunc(sources, func(source SeriesSource) bool { return source.ID == reference.ID }) {
		if s.Reference, err = s.selectReferenceLevel(reference); err != nil {
			return s, FieldErrors{{"by", err.Error()}}
		}
	}
	samples, err := s.ListSamples(reference.Rows, sources)
	if err == nil {
		_, err = s.Join(samples)
	}
	return s, err
}

// selectReferenceLevel returns the first level of source that is not much smaller than the median one. A small reference, such as the
// last day of a month, would leave every test without power.
func (s Series) selectReferenceLevel(source SeriesSource) (Sample, error) {
	const minShareOfMedian = 0.25
	levels, err := s.splitRows(source.Rows)
	switch {
	case err != nil:
		return Sample{}, err
	case len(levels) < 2:
		return Sample{}, fmt.Errorf("splitting by %q gives only one batch, and there is no reference to compare it with", s.Split)
	}
	minRowCount := max(2, minShareOfMedian*slice.Median(slice.Map(levels, func(level RowBatch) float64 { return float64(len(level.Rows)) })))
	index := slices.IndexFunc(levels, func(level RowBatch) bool { return level.Name != "" && float64(len(level.Rows)) >= minRowCount })
	if index = max(index, 0); len(levels[index].Rows) < 2 {
		return Sample{}, fmt.Errorf("the first batch, %q, would be the reference, but has only one row: give a separate reference, or split into larger batches",
			format.Truncate(levels[0].Name))
	}
	return Sample{source.ID, source.Name, levels[index].Name, len(levels[index].Rows)}, nil
}

// ListBatchDatasetIDs returns the distinct datasets of the batches, except those that were deleted.
func (s Series) ListBatchDatasetIDs() (ids []int64) {
	for _, b := range s.Batches {
		if b.DatasetID != 0 && !slices.Contains(ids, b.DatasetID) {
			ids = append(ids, b.DatasetID)
		}
	}
	return ids
}

// TestSettings returns the settings of each batch's test, which also ignore the split column.
func (s Series) TestSettings() TwoSampleSettings {
	settings := s.Settings
	if s.Split.Column != "" {
		settings.Ignore = append(slices.Clip(settings.Ignore), s.Split.Column)
	}
	return settings
}

// ListSamples returns the batches that sources divide into, except the reference itself. referenceRows are at least the first rows of
// the reference's dataset. Its error is a FieldErrors.
func (s Series) ListSamples(referenceRows *dataset.Dataset, sources []SeriesSource) (samples []Sample, err error) {
	for _, source := range sources {
		if err := CheckComparable(referenceRows, source.Rows, s.TestSettings().Ignore); err != nil {
			return nil, FieldErrors{{"b", fmt.Sprintf("%q: %v", source.Name, err)}}
		}
		if s.Split.Column == "" {
			samples = append(samples, Sample{DatasetID: source.ID, Dataset: source.Name, RowCount: source.Summary.RowCount})
			continue
		}
		levels, err := s.splitRows(source.Rows)
		if err != nil {
			return nil, FieldErrors{{"by", fmt.Sprintf("%q: %v", source.Name, err)}}
		}
		for _, level := range levels {
			if sample := (Sample{source.ID, source.Name, level.Name, len(level.Rows)}); s.Reference.Level == "" || !sample.hasSameRows(s.Reference) {
				samples = append(samples, sample)
			}
		}
	}
	return samples, nil
}

func (s Sample) hasSameRows(other Sample) bool {
	return s.DatasetID == other.DatasetID && s.Level == other.Level
}

// Join appends the samples that the series does not have yet as pending batches, and returns the index in s.Batches of each distinct
// sample. Its error is a FieldErrors.
func (s *Series) Join(samples []Sample) (indexes []int, err error) {
	for _, sample := range samples {
		index := slices.IndexFunc(s.Batches, func(b Batch) bool { return b.hasSameRows(sample) })
		if index < 0 {
			if index = len(s.Batches); index == MaxBatchCount {
				return nil, FieldErrors{{"b", fmt.Sprintf("a series holds at most %s batches: start a new one, or use larger batches", format.Count(MaxBatchCount))}}
			}
			s.Batches = append(s.Batches, Batch{Sample: sample})
		}
		if !slices.Contains(indexes, index) {
			indexes = append(indexes, index)
		}
	}
	return indexes, nil
}

// splitRows is s.Split.SplitRows, followed by a batch without a name for the rows whose split column is missing.
func (s Series) splitRows(d *dataset.Dataset) ([]RowBatch, error) {
	levels, missingCount, err := s.Split.SplitRows(d)
	if len(levels) > MaxBatchCount {
		return nil, fmt.Errorf("splitting by %q gives %s batches, and the limit is %s: split dates by day, week or month, or choose another column",
			s.Split, format.Count(len(levels)), format.Count(MaxBatchCount))
	}
	if err != nil || missingCount == 0 {
		return levels, err
	}
	hasLevel := make([]bool, d.RowCount)
	for _, level := range levels {
		for _, row := range level.Rows {
			hasLevel[row] = true
		}
	}
	return append(levels, RowBatch{Rows: slice.Filter(slice.Range(d.RowCount), func(row int) bool { return !hasLevel[row] })}), nil
}

// NewLevelSelector returns a function that returns the rows of d that have a Sample's Level.
func (s Series) NewLevelSelector(d *dataset.Dataset) func(level string) (*dataset.Dataset, error) {
	if s.Split.Column == "" {
		return func(string) (*dataset.Dataset, error) { return d, nil }
	}
	levels, err := s.splitRows(d)
	return func(level string) (*dataset.Dataset, error) {
		index := slices.IndexFunc(levels, func(b RowBatch) bool { return b.Name == level })
		if index < 0 {
			return nil, cmp.Or(err, errors.New("the dataset has no rows of this level"))
		}
		return d.Take(levels[index].Rows), nil
	}
}

// Name returns the name of a reference: its dataset's, with its level if it has one.
func (s Sample) Name() string {
	if s.Level == "" {
		return s.Dataset
	}
	return s.Dataset + ": " + s.Level
}

// PrecheckRowCount is how many rows of each dataset a submission reads to detect mismatched columns.
const PrecheckRowCount = 200

// CheckComparable returns an error if the first PrecheckRowCount rows of a and b cannot be pooled.
func CheckComparable(a, b *dataset.Dataset, ignored []string) error {
	takeFirstRows := func(d *dataset.Dataset) *dataset.Dataset {
		return d.Take(slice.Range(min(d.RowCount, PrecheckRowCount)))
	}
	_, err := PoolSides(takeFirstRows(a), takeFirstRows(b), ignored)
	return err
}
