package engine

import (
	"cmp"
	"context"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A resolvedRun is the settings of a run, with its gammas resolved to numbers.
type resolvedRun struct {
	settings                model.Settings
	kernel, criticismKernel kernel.Kernel
}

func (p *SweepPlan) resolveRun(index int) resolvedRun {
	return resolvedRun{p.sweep[index], p.kernels[index], p.criticismKernels[index]}
}

// A partitionSelection is the rows selected in one partition, as indexes into it.
type partitionSelection struct {
	problem         *selection.Problem // under the prototypes' kernel
	prototypes      selection.Prototypes
	criticisms      selection.Criticisms
	recomputedCount int
}

// selectIn runs the method and the criticism rule in partition.
func (run resolvedRun) selectIn(ctx context.Context, partition rowPartition, onSelect func()) (selected partitionSelection, err error) {
	settings := run.settings
	method, methodErr := selection.LookupMethod(settings.Method)
	rule, ruleErr := selection.LookupCriticismRule(settings.CriticismRule)
	if err := cmp.Or(methodErr, ruleErr); err != nil {
		return selected, err
	}
	if selected.problem, err = partition.newProblem(ctx, run.kernel); err != nil {
		return selected, err
	}
	ineligibleCount := slice.Count(partition.ineligible, func(isIneligible bool) bool { return isIneligible })
	prototypeCount, criticismCount := settings.ClampCounts(selected.problem.RowCount() - ineligibleCount)
	selected.prototypes, err = method.Select(ctx, selected.problem, selection.MethodParams{Count: prototypeCount, Seed: settings.Seed, OnSelect: onSelect})
	if err != nil {
		return selected, err
	}
	problem, prototypes := selected.problem, selected.prototypes
	if settings.HasSeparateCriticismKernel() && criticismCount > 0 {
		if problem, err = partition.newProblem(ctx, run.criticismKernel); err != nil {
			return selected, err
		}
		if prototypes, err = prototypes.WithKernelOf(ctx, problem); err != nil {
			return selected, err
		}
	}
	params := selection.CriticismParams{Count: criticismCount, Diversity: settings.Diversity, OnSelect: onSelect}
	if selected.criticisms, err = rule.Select(ctx, problem, prototypes, params); err != nil {
		return selected, err
	}
	if len(selected.problem.Refiners) > 0 { // one may have changed to all pairs since the method enforced the tolerance
		if err := selected.problem.EnforceWitnessTolerance(ctx, selected.problem.Tolerances.Witness); err != nil {
			return selected, err
		}
	}
	if problem != selected.problem {
		problem.KeepExactMeans()
		selected.recomputedCount, err = problem.RecomputedCount, selected.problem.EnsureExact(ctx, selected.criticisms.Rows)
	}
	selected.problem.KeepExactMeans()
	selected.recomputedCount += selected.problem.RecomputedCount
	return selected, err
}
