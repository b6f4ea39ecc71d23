package apitypes

import (
	"cmp"
	"io"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/spreadsheet"
)

// A PredictResponse assigns new rows to a run's prototypes.
type PredictResponse struct {
	Rows     []RowAssignment `json:"rows"`
	Accuracy *float64        `json:"accuracy,omitzero"` // if the rows have labels
	R2       *float64        `json:"r2,omitzero"`       // replaces Accuracy for a continuous label
	Fidelity *float64        `json:"fidelity,omitzero"` // if they have the run's column of predictions
	Notes    []string        `json:"notes,omitempty"`
}

// A RowAssignment is the JSON form of a model.RowAssignment.
type RowAssignment struct {
	Row            int      `json:"row"`
	SourceRow      *int     `json:"source_row,omitzero"` // if the new data is a sample
	ID             string   `json:"id,omitzero"`
	Label          string   `json:"label,omitzero"`      // the new row's own label
	Prediction     string   `json:"prediction,omitzero"` // the prototype's model prediction if the run has predictions, or else its label
	Nearest        *int     `json:"nearest_prototype"`   // nil for a row without values, as are Distance and Witness
	PrototypeLabel string   `json:"prototype_label,omitzero"`
	Distance       *float64 `json:"distance"`
	Witness        *float64 `json:"witness"`
}

// NewPredictResponse converts the assignments and metrics of rows, by a run with settings s.
func NewPredictResponse(s model.Settings, rows *dataset.MatchedDataset, metrics model.ModelMetrics, assignments []model.RowAssignment) PredictResponse {
	ids, labels := rows.IDs(), rows.Labels()
	return PredictResponse{
		Accuracy: metrics.Accuracy, R2: metrics.R2, Fidelity: metrics.Fidelity, Notes: rows.Notes,
		Rows: slice.Map(assignments, func(a model.RowAssignment) RowAssignment {
			out := RowAssignment{Row: a.Row, Prediction: a.Prototype.Output.Prediction, PrototypeLabel: a.Prototype.Label}
			if a.Prototype.Row != model.NoPrototype {
				out.Nearest, out.Distance, out.Witness = new(a.Prototype.Row), new(a.Distance), new(a.Witness)
			}
			if s.Predictions == "" {
				out.Prediction = a.Prototype.Label
			}
			if rows.SourceRows != nil {
				out.SourceRow = &rows.SourceRows[a.Row]
			}
			if ids != nil {
				out.ID = ids[a.Row]
			}
			if labels != nil {
				out.Label = labels[a.Row]
			}
			return out
		}),
	}
}

// WriteCSV writes a header and one line for each row. The columns do not depend on the run or the data.
func (p PredictResponse) WriteCSV(w io.Writer) error {
	const flushThreshold = 64 << 10
	lines := []byte("row,source_row,id,label,prediction,nearest_prototype,prototype_label,distance,witness\n")
	appendInt := func(n int) { lines = append(strconv.AppendInt(lines, int64(n), 10), ',') }
	appendText := func(cell string) {
		if cell != "" {
			lines = spreadsheet.AppendField(lines, cell)
		}
		lines = append(lines, ',')
	}
	for _, a := range p.Rows {
		appendInt(a.Row)
		appendInt(*cmp.Or(a.SourceRow, &a.Row))
		appendText(a.ID)
		appendText(a.Label)
		appendText(a.Prediction)
		if a.Nearest == nil {
			lines = append(lines, ",,,"...)
		} else {
			appendInt(*a.Nearest)
			appendText(a.PrototypeLabel)
			lines = append(strconv.AppendFloat(lines, *a.Distance, 'g', -1, 64), ',')
			lines = strconv.AppendFloat(lines, *a.Witness, 'g', -1, 64)
		}
		if lines = append(lines, '\n'); len(lines) > flushThreshold {
			if _, err := w.Write(lines); err != nil {
				return err
			}
			lines = lines[:0]
		}
	}
	_, err := w.Write(lines)
	return err
}
