package apitypes

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// TwoSampleSettings is the JSON form of the settings of a test or a series.
type TwoSampleSettings struct {
	Kernel         kernel.Family `json:"kernel"`
	RequestedGamma string        `json:"gamma_asked"`
	Scale          dataset.Scale `json:"scale"`
	Permutations   int           `json:"permutations"`
	Seed           uint64        `json:"seed"`
	Alpha          float64       `json:"alpha"`
	MinEffect      float64       `json:"min_effect"`
	Ignore         []string      `json:"ignore,omitempty"`
}

// A DriftVerdict is the JSON form of a model.DriftSummary. A single-kernel test has no Effect or Evidence.
type DriftVerdict struct {
	PValue   float64   `json:"p_value"`
	Differ   bool      `json:"differ"`
	Effect   *float64  `json:"effect,omitzero"`
	Evidence *Evidence `json:"evidence,omitzero"`
}

// Evidence is the JSON form of model.Evidence.
type Evidence struct {
	Kind          model.EvidenceKind `json:"kind"`
	Column        string             `json:"column,omitzero"`
	GammaMultiple float64            `json:"gamma_multiple,omitzero"`
	Description   string             `json:"description"`
}

// DriftDetails say where a test's sides, or a batch and its reference, differ.
type DriftDetails struct {
	Schema  []SchemaDifference `json:"schema,omitempty"`
	Columns []ColumnDifference `json:"columns,omitempty"`
}

// A SchemaDifference is the JSON form of a model.SchemaDifference.
type SchemaDifference struct {
	Column      string             `json:"column"`
	Change      model.SchemaChange `json:"change"`
	Side        string             `json:"side"`
	Description string             `json:"description"`
}

// A ColumnDifference is the JSON form of a model.ColumnDifference. The fields from Test on are absent in a single-kernel test.
type ColumnDifference struct {
	Name        string           `json:"name"`
	Differ      bool             `json:"differ"`
	Condition   string           `json:"condition"`
	AShare      float64          `json:"a_share"`
	BShare      float64          `json:"b_share"`
	PValue      float64          `json:"p_value"`
	Test        model.ColumnTest `json:"test,omitzero"`
	IsLabel     bool             `json:"is_label,omitzero"`
	Effect      *float64         `json:"effect,omitzero"`
	Description string           `json:"description,omitzero"`
	Bins        []ColumnBin      `json:"bins,omitempty"`
}

// A ColumnBin is the JSON form of a model.ColumnBin.
type ColumnBin struct {
	Label string `json:"label"`
	ARows int    `json:"a_rows"`
	BRows int    `json:"b_rows"`
}

func newTwoSampleSettings(s model.TwoSampleSettings) TwoSampleSettings {
	return TwoSampleSettings{s.Kernel, s.Gamma.String(), s.Scale, s.Permutations, s.Seed, s.Alpha, s.MinEffect, s.Ignore}
}

func newDriftVerdict(settings model.TwoSampleSettings, summary model.DriftSummary) DriftVerdict {
	verdict := DriftVerdict{PValue: summary.PValue, Differ: settings.Verdict(summary).Differ}
	if !summary.IsSingleKernel() {
		verdict.Effect, verdict.Evidence = &summary.Effect, new(Evidence(summary.Evidence))
	}
	return verdict
}

func newDriftDetails(settings model.TwoSampleSettings, schema []model.SchemaDifference, columns []model.ColumnDifference) DriftDetails {
	return DriftDetails{
		Schema: slice.Map(schema, func(d model.SchemaDifference) SchemaDifference {
			return SchemaDifference{d.Column, d.Change, d.Side.String(), d.Description}
		}),
		Columns: slice.Map(columns, func(c model.ColumnDifference) ColumnDifference {
			column := ColumnDifference{
				Name: c.Name, Differ: settings.IsDrift(c.PValue, c.Effect), Condition: c.Condition, AShare: c.Shares[model.SideA], BShare: c.Shares[model.SideB],
				PValue: c.PValue, Test: c.Test, IsLabel: c.IsLabel, Description: c.Description,
				Bins: slice.Map(c.Bins, func(b model.ColumnBin) ColumnBin {
					return ColumnBin{b.Label, b.RowCounts[model.SideA], b.RowCounts[model.SideB]}
				}),
			}
			if c.Test != "" {
				column.Effect = &c.Effect
			}
			return column
		}),
	}
}
