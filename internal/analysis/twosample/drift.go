package twosample

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/columns"
	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The streams of random numbers that a seed starts. drawSplits uses those from 0 to the number of permutations.
const (
	driftStream = math.MaxUint64 - iota
	singleKernelStream
)

const (
	// decisivePValue is the conservative p-value at which a finding needs no permutations. It is also the most that such findings
	// add to the false alarm rate.
	decisivePValue = 1e-7
	// minExceedanceCount is the number of permutations at or above a score from which its p-value is accurate enough.
	minExceedanceCount     = 10
	maxRefinementCount     = 1_000_000
	maxListedArrayColumns  = 20
	schemaDifferenceEffect = 1
)

// A DriftTest decides whether two samples differ in any way. It combines the schema, tests of each column and of pairs of columns,
// and MMD at many gammas, and calibrates them together on the same permutations.
type DriftTest struct {
	Sides    *model.PooledSides
	Features matrix.Features // of Sides.Rows, under a scale that was fitted to both sides together
	Settings model.TwoSampleSettings
	// Resolution is the smallest threshold that the p-value will be compared with. Where Settings.Permutations cannot resolve it,
	// the test draws more.
	Resolution float64
}

// A DriftResult holds the outcome of a DriftTest.
type DriftResult struct {
	model.DriftSummary
	Schema  []model.SchemaDifference
	Columns []model.ColumnDifference
	Notes   []string
}

// Run executes the test on the CPU, in time linear in the number of rows.
func (t DriftTest) Run(ctx context.Context, progress func(fraction float64)) (*DriftResult, error) {
	t, notes := t.dropDuplicates()
	random := rand.New(rand.NewPCG(t.Settings.Seed, driftStream))
	design := groups.NewDesign([2]int{t.Sides.SizeA, t.Sides.Rows.RowCount - t.Sides.SizeA}, random)
	comparisons, err := columns.Compare(ctx, t.Sides, design, random)
	if err != nil {
		return nil, err
	}
	pairs, err := columns.CorrelatePairs(ctx, comparisons, design)
	if err != nil {
		return nil, err
	}
	set := &findingSet{design: design}
	set.addColumns(comparisons)
	set.addPairs(pairs)
	if err := set.addKernels(ctx, t, random, func(fraction float64) { progress(0.2 + 0.7*fraction) }); err != nil {
		return nil, err
	}
	set.scoreObserved()
	set.addLeadingPair()
	if err := t.computePValues(ctx, set, random); err != nil {
		return nil, err
	}
	r := t.summarize(set.findings)
	r.Notes = notes
	if minPValue := design.MinPValue(); minPValue > t.Settings.Alpha && r.PValue > t.Settings.Alpha {
		r.Notes = append(r.Notes, fmt.Sprintf("There are too few rows to find any difference in their values: the smallest possible p-value is %.2g.", minPValue))
	}
	progress(1)
	return r, nil
}

// computePValues sets the p-value of every finding in up to three stages: the requested permutations, more of them, and the
// conservative bound. A later stage only lowers a p-value that is at the limit of what the earlier one resolves, which keeps it valid.
func (t DriftTest) computePValues(ctx context.Context, set *findingSet, random *rand.Rand) error {
	null, err := set.drawNullDistribution(ctx, t.Settings.Permutations, random)
	if err != nil {
		return err
	}
	for _, f := range set.findings {
		f.pValue = null.computePValue(f.score)
	}
	limit, refinementCount := minExceedanceCount*null.minPValue(), int(min(math.Ceil(minExceedanceCount/t.Resolution), maxRefinementCount))-1
	unresolved := slice.Filter(set.findings, func(f *finding) bool { return f.pValue <= limit })
	isDecisive := func(f *finding) bool { return f.logBound <= math.Log(decisivePValue) }
	if refinementCount > len(null) && len(unresolved) > 0 && !slices.ContainsFunc(set.findings, isDecisive) {
		if null, err = set.drawNullDistribution(ctx, refinementCount, random); err != nil {
			return err
		}
		for _, f := range unresolved {
			f.pValue = min(limit, null.computePValue(f.score))
		}
	}
	for _, f := range set.findings {
		if f.pValue <= null.minPValue() || isDecisive(f) {
			f.pValue = max(min(f.pValue, math.Exp(f.logBound)), model.MinPValue)
		}
	}
	return nil
}

// compareFindings orders findings by significance. Among decisive ones that says little, so the larger effect comes first.
func compareFindings(a, b *finding) int {
	if a.pValue <= decisivePValue && b.pValue <= decisivePValue {
		return cmp.Compare(b.effect, a.effect)
	}
	return cmp.Or(cmp.Compare(a.pValue, b.pValue), cmp.Compare(b.score, a.score))
}

// summarize ranks the findings and reports them.
func (t DriftTest) summarize(findings []*finding) *DriftResult {
	slices.SortStableFunc(findings, compareFindings)
	leading := findings[max(0, slices.IndexFunc(findings, func(f *finding) bool { return t.Settings.IsDrift(f.pValue, f.effect) }))]
	r := &DriftResult{PValue: 1, Effect: leading.effect, Evidence: leading.Evidence, Schema: slices.Clone(t.Sides.Schema)}
	isImage, arrayColumnCount := t.Sides.Rows.Image() != nil, 0
	for _, f := range findings {
		if r.PValue = min(r.PValue, f.pValue); f.pValue <= t.Settings.Alpha {
			r.Effect = max(r.Effect, f.effect)
		}
		if f.column == nil {
			continue
		}
		if f.column.IsArray {
			arrayColumnCount++
		}
		isListed := !isImage && (!f.column.IsArray || arrayColumnCount <= maxListedArrayColumns) || f.column.IsLabel
		if !isListed && f != leading {
			continue
		}
		difference := f.column.Describe()
		if difference.PValue = f.pValue; isListed {
			r.Columns = append(r.Columns, difference)
		}
		if f == leading {
			r.Evidence.Description = describeColumn(f.column, difference)
		}
		if side := slices.Index(f.column.IsEmpty[:], true); side >= 0 && t.Settings.IsDrift(f.pValue, f.effect) {
			description := fmt.Sprintf("Column %q is empty in %s.", f.Column, model.Side(side))
			r.Schema = append(r.Schema, model.SchemaDifference{Column: f.Column, Change: model.ColumnEmpty, Side: model.Side(side), Description: description})
			if f == leading {
				r.Evidence.Kind, r.Evidence.Description = model.SchemaEvidence, description
			}
		}
	}
	if len(t.Sides.Schema) > 0 {
		r.DriftSummary = summarizeSchema(r.Schema)
	}
	return r
}

func describeColumn(c *columns.Comparison, difference model.ColumnDifference) string {
	subject := fmt.Sprintf("column %q", c.Name)
	switch {
	case c.IsLabel:
		subject = fmt.Sprintf("the label %q", c.Name)
	case c.IsArray:
		subject = c.Name
	}
	return fmt.Sprintf("For %s, %s.", subject, difference.Description)
}

// summarizeSchema returns the verdict of differences in the schema, which no sample size can explain.
func summarizeSchema(schema []model.SchemaDifference) model.DriftSummary {
	evidence := model.Evidence{Kind: model.SchemaEvidence, Column: schema[0].Column, Description: schema[0].Description}
	if len(schema) > 1 {
		evidence.Description += fmt.Sprintf(" The schemas differ in %s in all.", format.Plural(len(schema), "column"))
	}
	return model.DriftSummary{PValue: model.MinPValue, Effect: schemaDifferenceEffect, Evidence: evidence}
}
