package model

import (
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

func TestComputeVerdicts_DropsEmptyColumnThatIsNotSignificant(t *testing.T) {
	t.Parallel()
	borderline := &BatchResult{PValue: 0.04, Schema: []SchemaDifference{{Column: "note", Change: ColumnEmpty, Side: SideB}}}
	series := Series{Settings: TwoSampleSettings{Alpha: 0.05}, Batches: []Batch{{Result: borderline}}}
	if schema := series.ComputeVerdicts()[0].Corrected.Schema; len(schema) != 1 {
		t.Errorf("with one batch, got the schema differences %+v", schema)
	}
	series.Batches = append(series.Batches, Batch{Result: &BatchResult{PValue: 0.5}})
	if schema := series.ComputeVerdicts()[0].Corrected.Schema; len(schema) != 0 {
		t.Errorf("with two batches, got the schema differences %+v", schema)
	}
}

func TestNewSeries_ListsPeriodsForUnknownPeriod(t *testing.T) {
	t.Parallel()
	rows := &dataset.Dataset{RowCount: 2, Columns: []dataset.Column{{Name: "date", Role: dataset.Feature, Numbers: []float64{1, 2}}}}
	request := SeriesRequest{DefaultTwoSampleRequest(), ParseBatchSplit("date:year")}
	if _, err := request.NewSeries(SeriesSource{Summary: rows.Summarize(), Rows: rows}, nil); err == nil || !strings.Contains(err.Error(), "day, week or month") {
		t.Errorf("got the error %v", err)
	}
}

func TestNewSeries_SkipsSmallFirstLevelAsReference(t *testing.T) {
	t.Parallel()
	months := slices.Concat([]float64{1, 1}, slices.Repeat([]float64{2, 3, 4}, 20))
	rows := &dataset.Dataset{RowCount: len(months), Columns: []dataset.Column{
		{Name: "month", Role: dataset.Feature, Numbers: months}, {Name: "x", Role: dataset.Feature, Numbers: months},
	}}
	request := SeriesRequest{DefaultTwoSampleRequest(), ParseBatchSplit("month")}
	s, err := request.NewSeries(SeriesSource{ID: 1, Summary: rows.Summarize(), Rows: rows}, nil)
	if err != nil || s.Reference.Level != "2" || len(s.Batches) != 3 {
		t.Errorf("got %+v and the error %v", s, err)
	}
}
