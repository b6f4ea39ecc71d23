package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/analysis/surrogate"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// matchScorers returns the scorers of new rows, and lists in rows.Notes the labels and predictions that no training row has. If
// those make a score meaningless, its scorer is nil and an error lists them instead.
func (data SweepData) matchScorers(rows *dataset.MatchedDataset) (scorers scorerSet, errs []error) {
	scorers = data.newScorerSet(rows.Labels(), data.Predictions.CellsForNewData(rows))
	keepIfMatched := func(scorer *surrogate.Scorer, target string) *surrogate.Scorer {
		mismatch := scorer.FindMismatch()
		if mismatch.Unmatched == nil {
			return scorer
		}
		problem, effect, fix := "that no training row has", "They count as errors.", "spell them as in the training data, which has "+formatClasses(mismatch.Expected)
		if scorer.IsContinuous() {
			problem, effect, fix = "that is not a number", "R² leaves them out.", "write them as numbers, as in the training data"
		}
		description := fmt.Sprintf("%s of %s have a %s %s: %s",
			format.Count(mismatch.UnmatchedRowCount), format.Plural(mismatch.TotalRowCount, "row"), target, problem, formatClasses(mismatch.Unmatched))
		if mismatch.IsSystematic {
			errs = append(errs, fmt.Errorf("%s; %s", description, fix))
			return nil
		}
		rows.Notes = append(rows.Notes, description+". "+effect)
		return scorer
	}
	scorers = scorerSet{keepIfMatched(scorers.accuracy, "label"), keepIfMatched(scorers.r2, "label"), keepIfMatched(scorers.fidelity, "prediction")}
	return scorers, errs
}

// formatClasses lists the largest classes with their row counts.
func formatClasses(classes []dataset.Class) string {
	const maxListed = 5
	classes = slices.SortedStableFunc(slices.Values(classes), func(a, b dataset.Class) int { return b.RowCount - a.RowCount })
	items := slice.Map(classes[:min(len(classes), maxListed)], func(c dataset.Class) string {
		return fmt.Sprintf("%.40q (%s)", c.Label, format.Plural(c.RowCount, "row"))
	})
	if omitted := len(classes) - maxListed; omitted > 0 {
		items = append(items, "and "+format.Count(omitted)+" more")
	}
	return strings.Join(items, ", ")
}
