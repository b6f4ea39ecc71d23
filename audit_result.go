package mmdcritic

import (
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An AuditResult is the result of [Audit]. Rows are indexes in x, and distances are Euclidean, between scaled rows.
type AuditResult struct {
	// LabelIssues, Outliers, Duplicates and Leaks are ranked, the worst first. The entries that pass their check's threshold
	// are flagged. The others are the next in rank, and are not findings.
	LabelIssues []LabelIssue
	Outliers    []Outlier
	Duplicates  []DuplicateGroup
	Leaks       []Leak
	// LabelCheck, OutlierCheck, DuplicateCheck and LeakCheck summarize each check over all rows.
	LabelCheck, OutlierCheck, DuplicateCheck, LeakCheck AuditCheck

	// KeptRows holds, in ascending order, the rows that have values and that no check flags. It includes one row of each group
	// of duplicates, and excludes the rows that the test data repeats.
	KeptRows []int
	// LabelScores and OutlierScores hold every row's score, or NaN where it does not apply.
	LabelScores, OutlierScores []float32
	// NeighbourRecall is 1 after an exact search, and otherwise the fraction of true neighbours found for a sample of rows.
	NeighbourRecall float64
	// Notes holds sentences about the input, such as on empty rows or unused probabilities.
	Notes []string
}

// An AuditCheck summarizes one check of an audit.
type AuditCheck struct {
	// IsChecked is false if the check does not apply, as for labels without [AuditOptions.Labels].
	IsChecked bool
	// Threshold is the score above which, or the distance up to which, rows are flagged. The data sets it.
	Threshold float64
	// FlaggedCount counts rows. For duplicates it excludes the kept row of each group, and for leaks it counts test rows.
	FlaggedCount int
	// Note explains why the check was skipped, or why some rows that pass the threshold are not flagged. It is usually "".
	Note string
}

// A LabelIssue is a row whose label differs from the predicted one.
type LabelIssue struct {
	Row                   int
	Label, SuggestedLabel string
	// Score is the probability of SuggestedLabel, given that the class is one of the two. For a continuous label it is the
	// absolute error, in robust standard deviations.
	Score     float64
	IsFlagged bool
	// NeighbourRows holds up to 5 of the nearest rows, nearest first.
	NeighbourRows []int
}

// An Outlier is a row that is far from the others.
type Outlier struct {
	Row int
	// Score is in robust standard deviations above the median row.
	Score     float64
	IsFlagged bool
	// Columns holds up to 3 columns that account for much of the row's distance from its neighbours, the largest share first.
	Columns []int
}

// A DuplicateGroup is a set of identical or nearly identical rows.
type DuplicateGroup struct {
	// Rows holds the row to keep, then the others in ascending order. It is cut after 1,000 of the RowCount rows.
	Rows     []int
	RowCount int
	// Distance is the largest distance from a member to its nearest other member.
	Distance         float64
	HasLabelConflict bool
	// IsFlagged is false if chance explains the group, as in data with few possible rows.
	IsFlagged bool
}

// A Leak is a row of x and a row of [AuditOptions.Test] that repeats it.
type Leak struct {
	Row, TestRow int
	Distance     float64
	// IsFlagged is as in [DuplicateGroup].
	IsFlagged bool
}

func newAuditResult(r *model.AuditResult) *AuditResult {
	return &AuditResult{
		LabelIssues: slice.Map(r.LabelIssues, func(issue model.LabelIssue) LabelIssue {
			rows := slice.Map(issue.Neighbours, func(n model.AuditNeighbour) int { return n.Row })
			return LabelIssue{issue.Row, issue.Label, issue.SuggestedLabel, issue.Score, issue.IsFlagged, rows}
		}),
		Outliers: slice.Map(r.Outliers, func(o model.Outlier) Outlier {
			return Outlier{o.Row, o.Score, o.IsFlagged, slice.Map(o.Cells, func(cell model.OutlierCell) int {
				index, _ := strconv.Atoi(cell.Column) // an array's columns are named by their indexes
				return index
			})}
		}),
		Duplicates: slice.Map(r.Duplicates, func(g model.DuplicateGroup) DuplicateGroup { return DuplicateGroup(g) }),
		Leaks:      slice.Map(r.Leaks, func(leak model.Leak) Leak { return Leak(leak) }),
		LabelCheck: AuditCheck(r.LabelSummary), OutlierCheck: AuditCheck(r.OutlierSummary),
		DuplicateCheck: AuditCheck(r.DuplicateSummary), LeakCheck: AuditCheck(r.LeakSummary),
		KeptRows: r.RowScores.ListKeptRows(), LabelScores: r.RowScores.LabelScore, OutlierScores: r.RowScores.OutlierScore,
		NeighbourRecall: r.NeighbourRecall, Notes: r.Notes,
	}
}
