package model

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An AuditListName identifies one check of an audit, and its list, in JSON and SQL.
type AuditListName string

// The lists of an audit.
const (
	LabelIssueList AuditListName = "label_issues"
	OutlierList    AuditListName = "outliers"
	DuplicateList  AuditListName = "duplicates"
	LeakList       AuditListName = "leaks"
)

// An AuditCheck is the summary of one list, with its text for users.
type AuditCheck struct {
	AuditListSummary
	Name    AuditListName
	Title   string
	Finding string // sentences on how many rows pass the threshold, followed by Note
}

// SummariesByList returns a pointer to the summary of each list.
func (m *AuditMetrics) SummariesByList() map[AuditListName]*AuditListSummary {
	return map[AuditListName]*AuditListSummary{
		LabelIssueList: &m.LabelSummary, OutlierList: &m.OutlierSummary, DuplicateList: &m.DuplicateSummary, LeakList: &m.LeakSummary,
	}
}

// ListChecks returns the four checks in display order, including those that were skipped.
func (m AuditMetrics) ListChecks() []AuditCheck {
	return []AuditCheck{
		newAuditCheck(m.LabelSummary, LabelIssueList, "Suspect labels", m.describeLabelIssues(), "The labels were not checked."),
		newAuditCheck(m.OutlierSummary, OutlierList, "Outliers", m.OutlierSummary.describeScores(), "Outliers were not looked for."),
		newAuditCheck(m.DuplicateSummary, DuplicateList, "Duplicates", m.describeDuplicates(), "Duplicates were not looked for."),
		newAuditCheck(m.LeakSummary, LeakList, "Leaks", m.describeLeaks(), "This check needs test data."),
	}
}

func newAuditCheck(s AuditListSummary, name AuditListName, title, finding, defaultSkipReason string) AuditCheck {
	if !s.IsChecked {
		return AuditCheck{s, name, title, cmp.Or(s.Note, defaultSkipReason)}
	}
	return AuditCheck{s, name, title, strings.TrimSpace(finding + " " + s.Note)}
}

// formatSubject returns count and noun, followed by the present tense of verb, as in "No row scores" and "2 rows score".
func formatSubject(count int, noun, verb string) string {
	switch count {
	case 0:
		return "No " + noun + " " + verb + "s"
	case 1:
		return "1 " + noun + " " + verb + "s"
	}
	return format.Plural(count, noun) + " " + verb
}

func (s AuditListSummary) describeScores() string {
	digitCount := 4
	if s.Threshold < 1 { // a label's threshold can be very near 1, which no score exceeds, and must not be rounded to it
		digitCount = max(digitCount, 1+int(math.Ceil(-math.Log10(1-s.Threshold))))
	}
	return fmt.Sprintf("%s above %.*g.", formatSubject(s.FlaggedCount, "row", "score"), digitCount, s.Threshold)
}

// describeMaxDistance returns the clause that states a threshold on distances.
func (s AuditListSummary) describeMaxDistance() string {
	if s.Threshold <= 0 {
		return " exactly"
	}
	return " within a distance of " + format.Number(s.Threshold)
}

func (m AuditMetrics) describeLabelIssues() string {
	finding := m.LabelSummary.describeScores()
	if !m.HasContinuousLabel && m.LabelSummary.Threshold >= 1 { // no score exceeds 1, so the threshold would be uninformative
		finding = "No row is flagged."
	}
	if m.LabelSource == LabelsFromPredictions {
		return finding + " Each label is compared with the given predictions."
	}
	return finding + " Each label is compared with a prediction from the other rows."
}

func (m AuditMetrics) describeDuplicates() string {
	s := m.DuplicateSummary
	if s.FlaggedCount == 0 && s.Note != "" {
		return "No row is flagged." // rows may repeat by chance, which Note explains
	}
	finding := formatSubject(s.FlaggedCount, "row", "repeat") + " another row" + s.describeMaxDistance()
	if m.DuplicateGroupCount > 0 {
		finding += ", in " + format.Plural(m.DuplicateGroupCount, "group")
	}
	if m.ConflictGroupCount > 0 {
		finding += ". The labels conflict in " + format.Plural(m.ConflictGroupCount, "group")
	}
	return finding + "."
}

func (m AuditMetrics) describeLeaks() string {
	s := m.LeakSummary
	if s.FlaggedCount == 0 && s.Note != "" {
		return "No test row is flagged."
	}
	return formatSubject(s.FlaggedCount, "test row", "repeat") + " a training row" + s.describeMaxDistance() + "."
}

// DescribeKeptRows returns a sentence on how many of the dataset's rowCount rows have no flags.
func (m AuditMetrics) DescribeKeptRows(rowCount int) string {
	flaggedCount := rowCount - m.KeptRowCount
	if flaggedCount == 0 {
		return "No row is flagged."
	}
	return fmt.Sprintf("Flagged: %s of %s (%s), which leaves %s to keep.",
		format.Count(flaggedCount), format.Plural(rowCount, "row"), format.Percent(float64(flaggedCount)/float64(rowCount)), format.Count(m.KeptRowCount))
}

// Describe returns the cell's column and value, and the value of its neighbours.
func (c OutlierCell) Describe() string {
	return fmt.Sprintf("%s is %s (typically %s)", c.Column, cmp.Or(c.Value, "missing"), cmp.Or(c.TypicalValue, "missing"))
}

// DescribeCells describes each of the cells responsible, in one line. It is "" if there are none.
func (o Outlier) DescribeCells() string {
	return strings.Join(slice.Map(o.Cells, OutlierCell.Describe), "; ")
}

// ListRows returns the dataset rows and the test rows that the entries are about, without neighbours. A row may repeat.
func (l AuditLists) ListRows() (rows, testRows []int) {
	for _, issue := range l.LabelIssues {
		rows = append(rows, issue.Row)
	}
	for _, outlier := range l.Outliers {
		rows = append(rows, outlier.Row)
	}
	for _, group := range l.Duplicates {
		rows = append(rows, group.Rows...)
	}
	for _, leak := range l.Leaks {
		rows, testRows = append(rows, leak.Row), append(testRows, leak.TestRow)
	}
	return rows, testRows
}

// ValidateWithPredictions is Validate for an audit with the predictions in the named column or stored file, or none if name is "".
// It also returns that name as data spells it.
func (r AuditRequest) ValidateWithPredictions(data dataset.Summary, name string) (_ AuditSettings, predictions string, err error) {
	settings, err := r.Validate(data)
	if err != nil {
		return settings, "", err
	}
	var (
		fieldErrors FieldErrors
		resolved    Settings
	)
	if resolved.resolvePredictions(&fieldErrors, name, data); fieldErrors != nil {
		return settings, "", fieldErrors
	}
	return settings, resolved.Predictions, nil
}
