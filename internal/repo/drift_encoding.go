package repo

import (
	"encoding/json"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// These are the elements of jsonb columns that tests and series share. Views expose their keys.
type (
	evidenceRecord struct {
		Kind          model.EvidenceKind `json:"kind"`
		Column        string             `json:"column,omitzero"`
		GammaMultiple float64            `json:"gamma_multiple,omitzero"`
		Description   string             `json:"description"`
	}
	schemaChangeRecord struct {
		Column      string             `json:"column"`
		Change      model.SchemaChange `json:"change"`
		Side        string             `json:"side"`
		Description string             `json:"description"`
	}
	binRecord struct {
		Label string `json:"label"`
		ARows int    `json:"a_rows"`
		BRows int    `json:"b_rows"`
	}
)

// A driftRecord is the JSON value of a column. It holds only strings, integers and finite numbers.
type driftRecord interface {
	evidenceRecord | []schemaChangeRecord | []binRecord
}

// encodeRecord returns the value of a jsonb column, which is NULL for a nil slice.
func encodeRecord[T driftRecord](record T) []byte {
	encoded, err := json.Marshal(record)
	if err != nil {
		panic(fmt.Sprintf("encode %T: %v", record, err))
	}
	if string(encoded) == "null" {
		return nil
	}
	return encoded
}

// decodeRecord is the inverse of encodeRecord. NULL gives the zero value.
func decodeRecord[T driftRecord](encoded []byte) (record T) {
	_ = json.Unmarshal(encoded, &record) // encodeRecord wrote it, so only NULL fails
	return record
}

func encodeEvidence(e model.Evidence) []byte {
	return encodeRecord(evidenceRecord{e.Kind, escape(e.Column), e.GammaMultiple, escape(e.Description)})
}

func decodeDriftSummary(pValue float64, effect *float64, evidence []byte) model.DriftSummary {
	e := decodeRecord[evidenceRecord](evidence)
	return model.DriftSummary{
		PValue: pValue, Effect: orZero(effect),
		Evidence: model.Evidence{Kind: e.Kind, Column: unescape(e.Column), GammaMultiple: e.GammaMultiple, Description: unescape(e.Description)},
	}
}

func encodeSchemaChanges(differences []model.SchemaDifference) []byte {
	return encodeRecord(slice.Map(differences, func(d model.SchemaDifference) schemaChangeRecord {
		return schemaChangeRecord{escape(d.Column), d.Change, d.Side.String(), escape(d.Description)}
	}))
}

func decodeSchemaChanges(encoded []byte) []model.SchemaDifference {
	return slice.Map(decodeRecord[[]schemaChangeRecord](encoded), func(r schemaChangeRecord) model.SchemaDifference {
		side := model.SideA
		if r.Side == model.SideB.String() {
			side = model.SideB
		}
		return model.SchemaDifference{Column: unescape(r.Column), Change: r.Change, Side: side, Description: unescape(r.Description)}
	})
}

// encodeColumnDifferences returns the rows of store.two_sample_columns for a test.
func encodeColumnDifferences(testID int64, columns []model.ColumnDifference) []query.InsertTwoSampleColumnsParams {
	records := make([]query.InsertTwoSampleColumnsParams, len(columns))
	for i, c := range columns {
		records[i] = query.InsertTwoSampleColumnsParams{
			TestID: testID, Rank: i + 1, Name: escape(c.Name), Condition: escape(c.Condition), AShare: c.Shares[model.SideA], BShare: c.Shares[model.SideB],
			PValue: c.PValue, IsLabel: c.IsLabel, Test: string(c.Test), Effect: c.Effect, Description: escape(c.Description),
			Bins: encodeRecord(slice.Map(c.Bins, func(b model.ColumnBin) binRecord {
				return binRecord{escape(b.Label), b.RowCounts[model.SideA], b.RowCounts[model.SideB]}
			})),
		}
	}
	return records
}

func decodeColumnDifference(c query.StoreTwoSampleColumn) model.ColumnDifference {
	return model.ColumnDifference{
		Name: unescape(c.Name), IsLabel: c.IsLabel, Test: model.ColumnTest(c.Test), PValue: c.PValue, Effect: c.Effect,
		Description: unescape(c.Description), Condition: unescape(c.Condition), Shares: [2]float64{c.AShare, c.BShare},
		Bins: slice.Map(decodeRecord[[]binRecord](c.Bins), func(b binRecord) model.ColumnBin {
			return model.ColumnBin{Label: unescape(b.Label), RowCounts: [2]int{b.ARows, b.BRows}}
		}),
	}
}
