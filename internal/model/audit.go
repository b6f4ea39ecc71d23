package model

import "time"

// NoRow is the value of a row index that refers to no row.
const NoRow = -1

// An AuditResult is the complete result of a finished audit. Distances are Euclidean, between scaled features.
type AuditResult struct {
	AuditMetrics
	AuditLists
	RowScores AuditRowScores
}

// AuditMetrics holds the scalar results of an audit.
type AuditMetrics struct {
	LabelSummary, OutlierSummary, DuplicateSummary, LeakSummary AuditListSummary

	LabelSource         LabelSource // "" if the labels were not checked
	HasContinuousLabel  bool        // suggested labels are predicted numbers
	DuplicateGroupCount int         // flagged groups
	ConflictGroupCount  int         // flagged groups whose labels conflict
	KeptRowCount        int         // rows without any AuditFlags

	HasApproximateNeighbours bool
	NeighbourRecall          float64 // the fraction of true neighbours that were found for a sample of rows; 1 for an exact search

	Backend, Device, Fallback string // as in RunMetrics
	Time                      time.Duration
	Notes                     []string // sentences, such as about excluded rows or converted test columns
}

// An AuditListSummary is the outcome of one check over all rows, regardless of the length of its list.
type AuditListSummary struct {
	IsChecked bool
	// Threshold is set by the data. A score above it is flagged, and so is a distance of at most it. It is finite.
	Threshold float64
	// FlaggedCount counts rows. For duplicates it excludes the kept row of each group, and for leaks it counts test rows.
	FlaggedCount int
	Note         string // sentences on why the check was skipped or how to read it; usually ""
}

// A LabelSource is the model that an audit compares the labels with.
type LabelSource string

// The label sources.
const (
	LabelsFromFeatures    LabelSource = "features"    // the audit's own model, which predicts each row from the other rows
	LabelsFromPredictions LabelSource = "predictions" // AuditInput.Predictions
)

// AuditLists holds the ranked lists of an audit, each of at most AuditSettings.Top entries. Flagged entries come first. The
// others are the next in rank, and are not findings.
type AuditLists struct {
	LabelIssues []LabelIssue
	Outliers    []Outlier
	Duplicates  []DuplicateGroup
	Leaks       []Leak
}

// A LabelIssue is a row whose label differs from the predicted one.
type LabelIssue struct {
	Row                   int
	Label, SuggestedLabel string
	// Score is from 0 to 1 for classes, and above 0.5 if another class is likelier than the label. For a continuous label it is
	// the absolute error, in robust standard deviations.
	Score      float64
	IsFlagged  bool
	Neighbours []AuditNeighbour // at most 5, nearest first
}

// An AuditNeighbour is one of the rows nearest to a listed row.
type AuditNeighbour struct {
	Row      int     `json:"row"`
	Label    string  `json:"label,omitzero"`
	Distance float64 `json:"distance"`
}

// An Outlier is a row that is far from the others.
type Outlier struct {
	Row        int
	Score      float64 // in robust standard deviations above the median row
	IsFlagged  bool
	Cells      []OutlierCell    // at most 3, the largest Share first; nil if no cell stands out, as in most images
	Neighbours []AuditNeighbour // at most 5, nearest first
}

// An OutlierCell is a cell that accounts for much of an outlier's distance from its neighbours.
type OutlierCell struct {
	Column       string  `json:"column"`        // for an array, the index of the value in the row
	Value        string  `json:"value"`         // unscaled; "" is missing
	TypicalValue string  `json:"typical_value"` // the neighbours' median, or their most frequent category
	Share        float64 `json:"share"`         // of the squared distance to the neighbours, from 0 to 1
}

// MaxListedGroupRows is the maximum length of DuplicateGroup.Rows. AuditRowScores.DuplicateGroup has all members.
const MaxListedGroupRows = 1000

// A DuplicateGroup is a set of identical or nearly identical rows. Labels and identifiers are not compared.
type DuplicateGroup struct {
	Rows             []int // the row to keep, then the others in ascending order
	RowCount         int
	Distance         float64 // the largest distance from a member to its nearest other member; 0 if all are identical
	HasLabelConflict bool
	IsFlagged        bool // false if chance explains the repetition, as in a table with few possible rows
}

// A Leak is a test row and the training row that it repeats.
type Leak struct {
	Row, TestRow int
	Distance     float64
	IsFlagged    bool // as in DuplicateGroup
}

// AuditFlags is the set of reasons to drop a row. A row without any is kept.
type AuditFlags uint8

// The reasons to drop a row.
const (
	FlagLabelIssue AuditFlags = 1 << iota
	FlagOutlier
	FlagDuplicate // a member of a flagged group, other than the one to keep
	FlagLeak      // a training row that a flagged test row repeats
	FlagEmpty     // a row without values, which is not audited
)

// AuditRowScores holds an element for every row of the dataset in each slice. A score that does not apply is NaN.
type AuditRowScores struct {
	Flags           []AuditFlags
	LabelScore      []float32
	SuggestedLabel  []string // the likeliest class other than the label, or the predicted number; "" if LabelScore is NaN
	OutlierScore    []float32
	NearestRow      []int32 // the nearest other row, or NoRow
	NearestDistance []float32
	DuplicateGroup  []int32 // the kept row of the row's flagged group, or NoRow
	LeakedTestRow   []int32 // the nearest flagged test row that repeats this row, or NoRow
}

// ListKeptRows returns the rows that have no flags, in ascending order.
func (s AuditRowScores) ListKeptRows() []int {
	rows := []int{}
	for row, flags := range s.Flags {
		if flags == 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// A NeighbourGraph holds the nearest other rows of every row, nearest first. Row x has the Count entries that start at x × Count.
type NeighbourGraph struct {
	Count         int
	Rows          []int32
	Distances     []float32
	IsApproximate bool
	Recall        float64 // as AuditMetrics.NeighbourRecall
}
