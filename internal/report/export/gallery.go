package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Limits on the rows in a gallery, so that it fits on about one page. The "picks" table has every selected row.
const (
	maxGalleryPrototypes = 100
	maxGalleryCriticisms = 30
	maxAlignedColumns    = 30
	maxAlignedTableRows  = 120
)

func (d datasetReader) buildRunGallery(r model.RunDetail) (figure.Figure, error) {
	selection, scaler := r.Selection, r.Scaler
	distinct := model.DistinctPrototypes(selection.Prototypes)
	prototypes := distinct[:min(len(distinct), maxGalleryPrototypes)]
	criticisms := selection.Criticisms[:min(len(selection.Criticisms), maxGalleryCriticisms)]
	rows := slice.Map(prototypes, func(p model.DistinctPrototype) int { return p.Row })
	for _, c := range criticisms {
		rows = append(rows, c.Row, c.Nearest)
	}
	view, err := d.loadRowsView(append(rows, selection.ListUncoveredRows()...))
	if err != nil {
		return figure.Figure{}, err
	}
	if view.isTabular() {
		view.topWeightedColumns = dataset.FindTopColumns(view.subset.Columns, scaler.Weights, maxUnsortedColumns)
		for _, c := range criticisms {
			if err := view.highlightDifferences(scaler, c.Row, c.Nearest); err != nil {
				return figure.Figure{}, err
			}
		}
	}

	view.scoreHeadings, view.highlightNote = []string{"Stands for", "Witness"}, "Coloured values are those in which a criticism differs most from its nearest prototype."
	if r.Settings.Method.IsWeighted() {
		view.scoreHeadings = append(view.scoreHeadings, "Weight")
	}
	if r.Settings.Predictions != "" {
		view.scoreHeadings, view.hiddenColumn = append(view.scoreHeadings, "Model"), r.Settings.Predictions
	}
	newItem := func(p model.SelectedRow, share, witness, weight string) *figure.RowItem {
		scoreCells, notes := []figure.TextCell{{Text: share}, {Text: witness}}, []figure.TextCell(nil)
		if r.Settings.Method.IsWeighted() {
			if scoreCells = append(scoreCells, figure.TextCell{Text: weight}); weight != "" {
				notes = append(notes, figure.TextCell{Text: "w = " + weight})
			}
		}
		if r.Settings.Predictions != "" {
			scoreCells = append(scoreCells, predictionCell(p.Output))
			p.Output.Probability = 0 // does not fit below an image
			notes = append(notes, predictionCell(p.Output))
		}
		item := view.newItem(p.Row, scoreCells...)
		item.Notes = notes
		return item
	}
	groups := []figure.RowGroup{newRowGroup(figure.Prototype, len(distinct), slice.Map(prototypes, func(p model.DistinctPrototype) *figure.RowItem {
		share := format.Percent(r.RowFraction(p.MemberCount))
		if p.CopyCount > 1 {
			share += fmt.Sprintf(" (×%d)", p.CopyCount)
		}
		return newItem(p.SelectedRow, share, "", fmt.Sprintf("%.3f", p.Weight))
	}))}
	if len(distinct) < len(selection.Prototypes) {
		groups[0].Heading += fmt.Sprintf(" (%d with copies)", len(selection.Prototypes))
	}
	if r.Settings.Predictions != "" {
		groups[0].Heading += " (→ is the model’s prediction, or ≠ if it disagrees with the label)"
	}
	if len(criticisms) > 0 {
		groups = append(groups, newRowGroup(figure.Criticism, len(selection.Criticisms), slice.Map(criticisms, func(c model.Criticism) *figure.RowItem {
			return newItem(c.SelectedRow, "", formatWitness(c.Witness), "")
		})))
	}
	if len(selection.Uncovered) > 0 {
		groups = append(groups, newRowGroup(figure.UncoveredGroup, len(selection.Uncovered), slice.Map(selection.Uncovered, func(g model.UncoveredGroup) *figure.RowItem {
			return newItem(g.SelectedRow, format.Percent(r.RowFraction(g.MemberCount)), "", "")
		})))
	}
	return view.toFigure(groups, figure.Gallery), nil
}

// predictionCell marks a disagreement with a symbol as well as a color, so that it is visible in grayscale.
func predictionCell(o dataset.ModelOutput) figure.TextCell {
	if o.Disagrees {
		return figure.TextCell{Text: "≠ " + o.FormatWithProbability(), IsHighlighted: true}
	}
	return figure.TextCell{Text: "→ " + o.FormatWithProbability()}
}

func formatWitness(witness float64) string { return fmt.Sprintf("%+.2g", witness) }

func newRowGroup(role figure.Role, total int, items []*figure.RowItem) figure.RowGroup {
	heading := format.Plural(total, strings.ReplaceAll(string(role), "-", " "))
	if len(items) < total {
		heading = fmt.Sprintf("The first %d of %s", len(items), heading)
	}
	return figure.RowGroup{Role: role, Heading: heading, Items: items}
}

// buildAlignedGallery draws a group for each run's prototypes, then for its criticisms, and then for its uncovered groups.
func (d datasetReader) buildAlignedGallery(c *compare.Comparison) (figure.Figure, error) {
	cellsByRun, maxCells := slices.Concat(c.Prototypes.Cells, c.Criticisms.Cells, c.Uncovered.Cells), maxAlignedColumns
	if !d.data.Summary.HasImages() {
		maxCells = max(3, maxAlignedTableRows/len(c.Runs))
	}
	var rows []int
	for _, runCells := range cellsByRun {
		for _, cell := range runCells[:min(len(runCells), maxCells)] {
			if cell != nil {
				rows = append(rows, cell.Row)
			}
		}
	}
	view, err := d.loadRowsView(rows)
	if err != nil {
		return figure.Figure{}, err
	}
	view.scoreHeadings = []string{"Selected by"}
	var groups []figure.RowGroup
	for i, runCells := range cellsByRun {
		role, runIndex := []figure.Role{figure.Prototype, figure.Criticism, figure.UncoveredGroup}[i/len(c.Runs)], i%len(c.Runs)
		items := slice.Map(runCells[:min(len(runCells), maxCells)], func(cell *compare.GalleryCell) *figure.RowItem {
			if cell == nil {
				return nil
			}
			return view.newItem(cell.Row, figure.TextCell{Text: format.Plural(cell.RunCount, "run")})
		})
		shown := slice.Filter(items, func(item *figure.RowItem) bool { return item != nil })
		if len(shown) == 0 {
			continue
		}
		group := newRowGroup(role, len(slice.Filter(runCells, func(cell *compare.GalleryCell) bool { return cell != nil })), shown)
		group.Heading = fmt.Sprintf("%s of run %d (%s)", group.Heading, c.Runs[runIndex].ID, c.Labels[runIndex])
		if d.data.Summary.HasImages() {
			group.Items = items
		}
		groups = append(groups, group)
	}
	return view.toFigure(groups, figure.AlignedGallery), nil
}
