package engine

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/analysis/surrogate"
	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// computeResult takes the run at index from its kernel sums to its result. It calls onSelect once per selected row.
func (p *SweepPlan) computeResult(ctx context.Context, b *fallback.Backend, index int, screened screenedPasses, onSelect func()) (*model.RunResult, error) {
	settings, rowCount := p.sweep[index], p.features.Len()
	r := &model.RunResult{Gamma: p.kernels[index].Gamma, RowScores: model.RowScores{Witness: make([]float64, rowCount)}, Scaler: p.scaler}
	if settings.HasSeparateCriticismKernel() {
		r.CriticismGamma = p.criticismKernels[index].Gamma
	}

	var stats selection.KernelStats
	r.Screen, r.RowScores.WitnessBound = model.AllPairsScreen, make([]float32, rowCount)
	for partition := range p.partitions(b, screened) {
		selected, err := p.resolveRun(index).selectIn(ctx, partition, onSelect)
		if err != nil {
			return nil, err
		}
		problem, prototypes := selected.problem, selected.prototypes
		for row, witness := range prototypes.ComputeWitness(problem) {
			r.RowScores.Witness[partition.planRow(row)] = witness
		}
		p.recordWitnessBounds(r, partition, problem)
		for i, row := range prototypes.Rows {
			selectedRow := p.describeRow(partition.planRow(row), r.RowScores.Witness[partition.planRow(row)])
			r.Prototypes = append(r.Prototypes, model.Prototype{SelectedRow: selectedRow, MMD2: prototypes.MMD2[i], Weight: prototypes.Weight(i)})
		}
		for i, row := range selected.criticisms.Rows {
			r.Criticisms = append(r.Criticisms, model.Criticism{SelectedRow: p.describeRow(partition.planRow(row), selected.criticisms.Witness[i])})
		}
		rowFraction := float64(problem.RowCount()) / float64(rowCount)
		r.MMD2 += rowFraction * r.Prototypes[len(r.Prototypes)-1].MMD2
		r.MeanKernel += rowFraction * prototypes.MeanKernel
		r.MeanDiagonal += rowFraction * problem.MeanDiagonal()
		r.KernelVariance += rowFraction * problem.ComputeVariance(prototypes.MeanKernel)
		r.RecomputedRowCount += selected.recomputedCount
		stats.Add(problem.Means)
	}
	r.Degeneracy = detectDegeneracy(settings.Kernel, r.MeanDiagonal, stats)

	if err := p.assignRows(ctx, b, p.kernels[index], r); err != nil {
		return nil, err
	}
	if err := p.evaluateSurrogate(ctx, index, r); err != nil {
		return nil, err
	}
	if err := p.describeGroups(ctx, b, settings, r); err != nil {
		return nil, err
	}
	if r.Screen == model.AllPairsScreen {
		r.RowScores.WitnessBound = nil
	} else if err := p.recomputeUncoveredWitnesses(ctx, b, p.kernels[index], r); err != nil {
		return nil, err
	}
	p.subset.renumberResult(r)
	markDuplicates(r, settings.Scope())
	r.Backend, r.Device, r.Fallback = b.Name(), b.Device(), b.FallbackReason()
	return r, nil
}

// describeRow returns a selected row with its label and model output.
func (p *SweepPlan) describeRow(row int, witness float64) model.SelectedRow {
	selected := model.SelectedRow{Row: row, Witness: witness}
	if p.labels != nil {
		selected.Label = p.labels[row]
	}
	if p.data.Predictions != nil {
		selected.Output = p.data.Predictions.Outputs[row]
	}
	return selected
}

// assignRows assigns every row to its nearest prototype, regardless of labels, and sets the fields of r that follow from that.
func (p *SweepPlan) assignRows(ctx context.Context, b backend.Backend, k kernel.Kernel, r *model.RunResult) error {
	assignment, err := surrogate.Assign(ctx, b, p.features, k, listPrototypeRows(r.Prototypes))
	if err != nil {
		return err
	}
	r.RowScores.Nearest, r.RowScores.Distance, r.Coverage = assignment.Nearest, assignment.Distance, assignment.Coverage()
	memberCounts := assignment.CountMembers()
	for i := range r.Prototypes {
		r.Prototypes[i].MemberCount = memberCounts[r.Prototypes[i].Row]
	}
	for i := range r.Criticisms {
		c := &r.Criticisms[i]
		c.Nearest, c.Distance = int(assignment.Nearest[c.Row]), assignment.Distance[c.Row]
	}
	return nil
}

func listPrototypeRows(prototypes []model.Prototype) []int {
	return slice.Map(prototypes, func(p model.Prototype) int { return p.Row })
}
