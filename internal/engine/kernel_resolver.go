package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
)

// A kernelResolver converts requested gammas, which may be multiples of the automatic one, into kernels for one feature matrix.
type kernelResolver struct {
	features   matrix.Features
	autoGammas map[kernel.Metric]float64 // cached by metric
}

func newKernelResolver(features matrix.Features) kernelResolver {
	return kernelResolver{features, map[kernel.Metric]float64{}}
}

func (r kernelResolver) resolveKernel(ctx context.Context, family kernel.Family, gamma model.Gamma) (k kernel.Kernel, err error) {
	k, metric := kernel.Kernel{Family: family, Gamma: gamma.Value}, family.Metric()
	if gamma.Relative {
		if r.autoGammas[metric] == 0 {
			if r.autoGammas[metric], err = selection.ComputeAutoGamma(ctx, cpu.New, r.features, metric); err != nil {
				return k, err
			}
		}
		k.Gamma *= r.autoGammas[metric]
	}
	switch {
	case !model.IsValidGamma(k.Gamma):
		return k, fmt.Errorf("gamma %s comes to %g, which is not a finite number above 0: give a multiple nearer to 1", gamma, k.Gamma)
	case exceedsMaxKernelValue(k, r.features):
		return k, fmt.Errorf("the %s kernel passes the limit of %g on these features: choose the robust scale, or another kernel or gamma",
			family, maxKernelValue)
	}
	return k, nil
}

// resolveKernels sets the kernels of every run. It returns a SettingsErrors if any run has an invalid kernel or gamma.
func (p *SweepPlan) resolveKernels(ctx context.Context) error {
	var invalid SettingsErrors
	r := newKernelResolver(p.features)
	for index, s := range p.sweep {
		k, err := r.resolveKernel(ctx, s.Kernel, s.Gamma)
		criticismKernel, setting := k, findInvalidSetting(k, err)
		if err == nil && s.HasSeparateCriticismKernel() {
			criticismKernel, err = r.resolveKernel(ctx, cmp.Or(s.CriticismKernel, s.Kernel), cmp.Or(s.CriticismGamma, s.Gamma))
			if err != nil {
				setting = "criticism_" + findInvalidSetting(criticismKernel, err)
			}
		}
		if err == nil && p.test != nil {
			err = checkNewRowOverflow(k, p.test.features)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			invalid = append(invalid, SettingsError{index, setting, err})
		}
		p.kernels, p.criticismKernels = append(p.kernels, k), append(p.criticismKernels, criticismKernel)
	}
	if invalid != nil {
		return invalid
	}
	return nil
}

// findInvalidSetting returns the name of the setting that caused err, which resolveKernel returned together with k.
func findInvalidSetting(k kernel.Kernel, err error) string {
	if errors.Is(err, model.ErrIdenticalRows) || !model.IsValidGamma(k.Gamma) {
		return "gamma"
	}
	return "kernel"
}

// checkNewRowOverflow returns an error if k exceeds maxKernelValue on the features of test rows or rows to predict.
func checkNewRowOverflow(k kernel.Kernel, features matrix.Features) error {
	if exceedsMaxKernelValue(k, features) {
		return fmt.Errorf("the %s kernel passes the limit of %g on the new rows: check their units", k.Family, maxKernelValue)
	}
	return nil
}

// maxKernelValue keeps every witness well within the range of the float32 that stores it.
const maxKernelValue = 1e30

func exceedsMaxKernelValue(k kernel.Kernel, features matrix.Features) bool {
	return k.Family.Metric() == kernel.DotProduct && slices.Max(k.Diagonal(features)) > maxKernelValue
}
