package audit

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	minLabelledRowCount = 20
	maxClassCount       = 10_000
	minMeanClassSize    = 3
)

const unpredictableNote = "The compared columns predict the labels no better than chance, so no label can be called suspect."

// checkLabels ranks the labels by how strongly the other rows contradict them.
func (a *auditor) checkLabels(ctx context.Context, progress func(float64)) error {
	if a.labels == nil {
		a.result.LabelSummary.Note = "The data has no labels."
		return nil
	}
	classes := dataset.CountClasses(a.labels)
	if dataset.IsUngroupable(classes) {
		return a.checkContinuousLabels(ctx, progress)
	}
	names := slice.Map(classes, func(c dataset.Class) string { return c.Label })
	t := a.newTargets(indexClasses(a.labels, names), slices.Repeat([]float32{1}, len(a.labels)), len(names))
	if a.result.LabelSummary.Note = describeUncheckableClasses(t); a.result.LabelSummary.Note != "" {
		return nil
	}
	predictors, err := a.fitPredictors(ctx, t)
	if err != nil {
		return err
	}
	predictors = a.appendGivenPredictor(predictors, a.newGivenClassPredictor(t, names))

	sampleCandidates, otherRows := make([][]candidate, len(t.sample)), t.listUnsampledRows()
	err = a.forEachPrediction(ctx, t, predictors, t.sample, func(fraction float64) { progress(0.3 * fraction) }, func(i int, scores [][]float32) {
		sampleCandidates[i] = t.listCandidates(t.classes[t.sample[i]], predictors, scores)
	})
	if err != nil {
		return err
	}
	c, gain := fitCalibration(sampleCandidates)
	c.noiseRate = max(c.noiseRate, computeMinNoiseRate(len(t.sample)))
	verdicts := make([]labelVerdict, len(t.labelledRows))
	for i, row := range t.sample {
		verdicts[i] = c.judge(row, sampleCandidates[i])
	}
	err = a.forEachPrediction(ctx, t, predictors, otherRows, func(fraction float64) { progress(0.3 + 0.7*fraction) }, func(i int, scores [][]float32) {
		verdicts[len(t.sample)+i] = c.judge(otherRows[i], t.listCandidates(t.classes[otherRows[i]], predictors, scores))
	})
	if err != nil {
		return err
	}
	const minGain = 6 // twice a gain by chance is about χ² with a few degrees of freedom
	a.reportClassVerdicts(t, names, verdicts, gain >= minGain)
	return nil
}

// computeMinNoiseRate returns the noise rate to assume if the fit's is lower. A fit underestimates it where classes overlap, and
// cannot tell a few wrong labels among rowCount from chance.
func computeMinNoiseRate(rowCount int) float64 {
	const minRate, maxRate, minNoisyRowCount = 0.02, 0.1, 10
	return min(max(minNoisyRowCount/float64(rowCount), minRate), maxRate)
}

// indexClasses returns the index in names of each cell, or noClass.
func indexClasses(cells, names []string) []int32 {
	indexByName := map[string]int32{}
	for i, name := range names {
		indexByName[dataset.Fold(name)] = int32(i)
	}
	return slice.Map(cells, func(cell string) int32 {
		if index, found := indexByName[dataset.Fold(cell)]; found {
			return index
		}
		return noClass
	})
}

// describeTooFewLabels returns why there are too few rows to fit a model, or "".
func describeTooFewLabels(t *targets) string {
	if len(t.trainingRows) < minLabelledRowCount {
		return fmt.Sprintf("Checking labels takes at least %d labelled rows that are not duplicates.", minLabelledRowCount)
	}
	return ""
}

// describeUncheckableClasses returns why the classes cannot be checked, or "".
func describeUncheckableClasses(t *targets) string {
	switch note := describeTooFewLabels(t); {
	case note != "":
		return note
	case t.classCount() == 1:
		return "Every labelled row has the same label."
	case t.classCount() > maxClassCount:
		return fmt.Sprintf("The labels have %s classes, and at most %s can be checked.", format.Count(t.classCount()), format.Count(maxClassCount))
	case len(t.trainingRows) < minMeanClassSize*t.classCount():
		return fmt.Sprintf("Checking labels takes at least %d rows a class on average, and these have %s classes.", minMeanClassSize, format.Count(t.classCount()))
	}
	return ""
}

// A labelVerdict is the calibrated opinion of one row's label.
type labelVerdict struct {
	row              int
	suggestedClass   int32
	logOdds          float64 // of suggestedClass against the label
	errorProbability float64
}

func (v labelVerdict) score() float64 { return computeSigmoid(v.logOdds) }

func (c calibration) judge(row int, candidates []candidate) labelVerdict {
	var buffer [maxCandidateCount + 1]float64
	probabilities := c.computeProbabilities(buffer[:], candidates)
	best := 1 + floats.MaxIdx(probabilities[1:min(len(candidates), maxCandidateCount)])
	noise := c.noiseRate * math.Exp(float64(candidates[0].terms[0]))
	return labelVerdict{
		row: row, suggestedClass: candidates[best].class, logOdds: math.Log(probabilities[best] / probabilities[0]),
		errorProbability: noise * (1 - probabilities[0]) / ((1-c.noiseRate)*probabilities[0] + noise),
	}
}

// reportClassVerdicts flags the prefix of the ranking that has the fewest expected mistakes, and sets the list and the row scores.
func (a *auditor) reportClassVerdicts(t *targets, names []string, verdicts []labelVerdict, isPredictable bool) {
	const minErrorProbability = 0.5
	r := a.result
	r.LabelSummary = model.AuditListSummary{IsChecked: true, Threshold: 1}
	for _, v := range verdicts {
		r.RowScores.LabelScore[v.row], r.RowScores.SuggestedLabel[v.row] = float32(v.score()), names[v.suggestedClass]
	}
	if !isPredictable {
		r.LabelSummary.Note = unpredictableNote
		return
	}
	suspects := slice.Filter(verdicts, func(v labelVerdict) bool { return v.logOdds > 0 })
	slices.SortFunc(suspects, func(v, w labelVerdict) int {
		return cmp.Or(cmp.Compare(w.logOdds, v.logOdds), cmp.Compare(v.row, w.row))
	})
	flaggedCount, benefit, maxBenefit := 0, 0.0, 0.0
	for i, v := range suspects {
		benefit += v.errorProbability - minErrorProbability
		nextLogOdds := 0.0
		if i+1 < len(suspects) {
			nextLogOdds = suspects[i+1].logOdds
		}
		if benefit > maxBenefit && nextLogOdds < v.logOdds {
			flaggedCount, maxBenefit, r.LabelSummary.Threshold = i+1, benefit, computeSigmoid((v.logOdds+nextLogOdds)/2)
		}
	}

	isUnrecognized := t.findUnrecognizedClasses(suspects[:flaggedCount])
	issues := make([]model.LabelIssue, len(suspects))
	for i, v := range suspects {
		issues[i] = model.LabelIssue{Row: v.row, SuggestedLabel: names[v.suggestedClass], Score: v.score(), IsFlagged: i < flaggedCount && !isUnrecognized[t.classes[v.row]]}
	}
	slices.SortStableFunc(issues, func(x, y model.LabelIssue) int { return compareTrueFirst(x.IsFlagged, y.IsFlagged) })
	a.reportLabelIssues(issues)
	r.LabelSummary.Note = strings.TrimSpace(describeLowAccuracy(len(suspects), len(verdicts)) + " " + describeUnrecognizedClasses(names, isUnrecognized))
}

// reportLabelIssues flags the rows of the ranked issues, and lists the first with their labels and neighbours.
func (a *auditor) reportLabelIssues(issues []model.LabelIssue) {
	r := a.result
	for i, issue := range issues {
		if issue.IsFlagged {
			r.RowScores.Flags[issue.Row] |= model.FlagLabelIssue
			r.LabelSummary.FlaggedCount++
		}
		if i < a.Top {
			issue.Label, issue.Neighbours = a.labels[issue.Row], a.listShownNeighbours(issue.Row)
			r.LabelIssues = append(r.LabelIssues, issue)
		}
	}
}

// findUnrecognizedClasses reports, for each class, whether the suspects include most of its rows or, if it is rare, many of them. A
// rare outcome, such as fraud, is usually unlikely for every row, and dropping those that have it would delete the class.
func (t *targets) findUnrecognizedClasses(suspects []labelVerdict) []bool {
	const maxShare, maxRareShare, maxRareRelativeSize = 0.5, 0.1, 0.5
	sizes, suspectCounts := make([]float64, t.classCount()), make([]float64, t.classCount())
	for _, row := range t.labelledRows {
		sizes[t.classes[row]]++
	}
	for _, v := range suspects {
		suspectCounts[t.classes[v.row]]++
	}
	return slice.Map(slice.Range(len(sizes)), func(class int) bool {
		isRare := sizes[class] < maxRareRelativeSize*float64(len(t.labelledRows))/float64(len(sizes))
		return suspectCounts[class] > maxShare*sizes[class] || isRare && suspectCounts[class] > maxRareShare*sizes[class]
	})
}

func describeUnrecognizedClasses(names []string, isUnrecognized []bool) string {
	const maxNameCount = 3
	classes := slice.Filter(slice.Range(len(names)), func(class int) bool { return isUnrecognized[class] })
	if len(classes) == 0 {
		return ""
	}
	listed := strings.Join(slice.Map(classes[:min(len(classes), maxNameCount)], func(class int) string { return strconv.Quote(format.Truncate(names[class])) }), ", ")
	if len(classes) > maxNameCount {
		listed += " and " + format.Count(len(classes)-maxNameCount) + " more"
	}
	return fmt.Sprintf("Not flagged: the rows labelled %s. Many of them look like other classes, which is normal for a rare outcome, and also for a misspelt label.", listed)
}

func describeLowAccuracy(disagreementCount, rowCount int) string {
	const minAccuracy = 0.8
	if accuracy := 1 - float64(disagreementCount)/float64(rowCount); accuracy < minAccuracy {
		return fmt.Sprintf("Only %s of the labels agree with the predicted class, so many suspects may be hard rows rather than errors.", format.Percent(accuracy))
	}
	return ""
}
