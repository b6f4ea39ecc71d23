package report

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A PrototypesView is one page of a run's distinct prototypes.
type PrototypesView struct {
	RowsView
	Items          []prototypeItem
	Total          int // prototypes in the run, including copies
	MaxMemberCount int // over all the run's prototypes
	IsWeighted     bool
	HasCopies      bool
	WeightAdvice   string // about prototypes with no weight, or ""
}

type prototypeItem struct {
	RowView
	Rank        int
	CopyCount   int
	MemberCount int
	Share       float64
	Weight      float64
	MembersURL  string // of the page that lists its members
	Summary     string // of its members' profile
}

// LoadPrototypes returns the view of all[first:end].
func (l *Loader) LoadPrototypes(ctx context.Context, d repo.Dataset, detail model.RunDetail, all []model.DistinctPrototype, first, end int) (PrototypesView, error) {
	r := detail.Run
	rows, err := l.LoadRunRows(ctx, d, r, slice.Map(all[first:end], func(p model.DistinctPrototype) int { return p.Row }))
	if err != nil {
		return PrototypesView{}, err
	}
	view := PrototypesView{
		RowsView: rows, IsWeighted: r.Settings.Method.IsWeighted(),
		WeightAdvice:   model.DescribeWeightProblem(slice.Map(all, func(p model.DistinctPrototype) float64 { return p.Weight }), r.DatasetRowCount),
		MaxMemberCount: slices.Max(slice.Map(all, func(p model.DistinctPrototype) int { return p.MemberCount })),
	}
	for _, p := range all {
		view.Total += p.CopyCount
	}
	view.HasCopies = view.Total > len(all)
	for i, p := range all[first:end] {
		view.Items = append(view.Items, prototypeItem{
			RowView: rows.Rows[i], Rank: p.Index + 1, CopyCount: p.CopyCount, Weight: p.Weight,
			MemberCount: p.MemberCount, Share: r.RowFraction(p.MemberCount), MembersURL: MembersPath(r.ID, p.Row), Summary: detail.Profiles[p.Row].Summarize(),
		})
	}
	return view, nil
}

// A CriticismsView is one page of a run's criticisms.
type CriticismsView struct {
	RowsView
	Items        []criticismItem
	WitnessScale model.WitnessScale
	AreSpread    bool // the rule penalizes a row for resembling earlier criticisms
}

type criticismItem struct {
	RowView
	Rank             int
	Witness          float64
	Meaning          string   // of Witness
	DifferingColumns []string // the columns in which it differs most from Nearest
	Nearest          RowView  // its URL is that of its members' page
}

// LoadCriticisms returns the view of all[first:end], each with its nearest prototype.
func (l *Loader) LoadCriticisms(ctx context.Context, d repo.Dataset, detail model.RunDetail, first, end int) (CriticismsView, error) {
	r, all := detail.Run, detail.Selection.Criticisms
	var rows []int // alternately a criticism and its nearest prototype
	for _, c := range all[first:end] {
		rows = append(rows, c.Row, c.Nearest)
	}
	if rows == nil {
		return CriticismsView{}, nil
	}
	subset, err := l.Store.LoadRows(ctx, d, rows)
	if err != nil {
		return CriticismsView{}, err
	}
	subset = subset.ArrayAsColumns(d.Summary.ImageLayout, MaxTableColumns)

	highlights := make([][]int, end-first)
	if d.Summary.ImageLayout == nil && subset.Array == nil {
		for i := range highlights {
			differences, err := compare.TopContributions(subset, detail.Scaler, 2*i, 2*i+1)
			if err != nil {
				return CriticismsView{}, err
			}
			highlights[i] = slice.Map(differences, func(d compare.ColumnContribution) int { return d.Column })
		}
	}

	view := CriticismsView{WitnessScale: model.NewWitnessScale(r.Settings, detail.Selection.Witness), AreSpread: r.Settings.CriticismRule != model.Witness}
	if view.RowsView, err = NewRowsView(d, subset, rows, slices.Concat(highlights...)); err != nil {
		return CriticismsView{}, err
	}
	if err := l.addPredictions(ctx, r, &view.RowsView); err != nil {
		return CriticismsView{}, err
	}
	for i, c := range all[first:end] {
		item := criticismItem{RowView: view.Rows[2*i], Rank: first + i + 1, Witness: c.Witness, Meaning: view.WitnessScale.Describe(c.Witness), Nearest: view.Rows[2*i+1]}
		item.Nearest.URL = MembersPath(r.ID, c.Nearest)
		item.DifferingColumns = slice.Map(highlights[i], func(column int) string { return format.Truncate(subset.Columns[column].Name) })
		item.highlightCells(highlights[i])
		view.Items = append(view.Items, item)
	}
	return view, nil
}
