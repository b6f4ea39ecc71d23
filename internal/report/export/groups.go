package export

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// addGroupTables adds those of the tables of uncovered members, profiles and disagreements that have rows.
func (d datasetReader) addGroupTables(b *Bundle, r model.RunDetail) {
	if len(r.Selection.Uncovered) > 0 {
		b.addTable("uncovered-members", "Members of uncovered groups", d.newUncoveredTable(r))
	}
	if profiles := newProfileBatch(r); profiles.rowCount > 0 {
		b.addTable("profiles", "Profiles of the groups", batchedTable{constantLoader(profiles)})
	}
	if r.Disagreements != nil && r.Disagreements.Count > 0 {
		b.addTable("disagreements", "The model’s errors, by prototype", d.newDisagreementTable(r))
	}
}

// rowsPerValueBatch is the size of a batch that has all the rows' columns.
const rowsPerValueBatch = 2000

func (d datasetReader) newUncoveredTable(r model.RunDetail) (t batchedTable) {
	for _, g := range r.Selection.Uncovered {
		for offset := 0; offset < g.MemberCount; offset += rowsPerValueBatch {
			t = append(t, func() (rowBatch, error) {
				rows, err := d.store.ListUncoveredMembers(d.ctx, r.ID, g.Row, offset, rowsPerValueBatch)
				if err != nil {
					return rowBatch{}, err
				}
				b := rowBatch{len(rows), []namedColumn{runIDColumn(r.ID, len(rows)), {"group_row", intValues[int](slices.Repeat([]int{g.Row}, len(rows)))}}}
				err = d.addRowValues(&b, rows)
				return b, err
			})
		}
	}
	return t
}

func (d datasetReader) newDisagreementTable(r model.RunDetail) (t batchedTable) {
	for _, g := range r.Disagreements.Groups {
		for rows := range slices.Chunk(slice.Map(g.Rows, func(row int32) int { return int(row) }), rowsPerValueBatch) {
			t = append(t, func() (rowBatch, error) {
				outputs, err := d.store.LoadOutputs(d.ctx, r.ID, rows)
				if err != nil {
					return rowBatch{}, err
				}
				b := rowBatch{len(rows), []namedColumn{
					runIDColumn(r.ID, len(rows)),
					{"nearest_prototype", intValues[int](slices.Repeat([]int{g.Prototype}, len(rows)))},
					{"error_rate", floatValues[float64](slices.Repeat([]float64{g.ErrorRate()}, len(rows)))},
				}}
				err = d.addRowValues(&b, rows, predictionColumns(outputs)...)
				return b, err
			})
		}
	}
	return t
}

// A profileRow is a numeric column of a profile, or one level of a categorical column. The other's fields are missing values.
type profileRow struct {
	groupRow int
	column   model.ColumnProfile
	numbers  model.NumberProfile
	level    model.LevelProfile
}

func newProfileBatch(r model.RunDetail) rowBatch {
	nan := math.NaN()
	var rows []profileRow
	groupRows := slice.Map(r.Selection.Prototypes, func(p model.Prototype) int { return p.Row })
	for _, groupRow := range append(groupRows, r.Selection.ListUncoveredRows()...) {
		for _, c := range r.Profiles[groupRow] {
			if c.Numbers != nil {
				rows = append(rows, profileRow{groupRow, c, *c.Numbers, model.LevelProfile{Share: nan, OverallShare: nan}})
			}
			for _, level := range c.Levels {
				rows = append(rows, profileRow{groupRow, c, model.NumberProfile{Mean: nan, Total: nan, OverallMean: nan}, level})
			}
		}
	}
	return rowBatch{len(rows), []namedColumn{
		runIDColumn(r.ID, len(rows)),
		{"group_row", mapInts(rows, func(p profileRow) int { return p.groupRow })},
		{"column_name", mapStrings(rows, func(p profileRow) string { return p.column.Name })},
		{"effect", mapFloats(rows, func(p profileRow) float64 { return p.column.Effect })},
		{"mean", mapFloats(rows, func(p profileRow) float64 { return p.numbers.Mean })},
		{"total", mapFloats(rows, func(p profileRow) float64 { return p.numbers.Total })},
		{"overall_mean", mapFloats(rows, func(p profileRow) float64 { return p.numbers.OverallMean })},
		{"level", mapStrings(rows, func(p profileRow) string { return p.level.Level })},
		{"share", mapFloats(rows, func(p profileRow) float64 { return p.level.Share })},
		{"overall_share", mapFloats(rows, func(p profileRow) float64 { return p.level.OverallShare })},
	}}
}
