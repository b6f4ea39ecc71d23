package mmdcritic

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// NoCriticisms is the value of [Options.CriticismCount] that selects only prototypes.
const NoCriticisms = -1

// NoUncoveredGroups is the value of [Options.UncoveredCount] that skips the search for uncovered groups.
const NoUncoveredGroups = -1

// Options configures [Select]. The zero value of each field means the default of the command "mmdcritic run".
type Options struct {
	// PrototypeCount is the number of prototypes, at most 10,000. The default is 20.
	PrototypeCount int
	// CriticismCount is the number of criticisms, at most 10,000, or [NoCriticisms]. The default is 5.
	// Except under [ScopePerLabel], the two counts together must not exceed the number of rows.
	CriticismCount int
	// UncoveredCount is the maximum number of uncovered groups, at most 100, or [NoUncoveredGroups]. The default is 5.
	UncoveredCount int

	// Method is the algorithm that selects the prototypes. The default is [MethodMMDCritic].
	Method Method
	// Kernel measures the similarity of two rows. The default is [KernelRBF].
	Kernel Kernel
	// Gamma sets the kernel's bandwidth: the larger it is, the closer two rows must be to count as similar.
	// The default is automatic: 1 / (2 × the median squared distance between rows), known as the median heuristic.
	// It is 1 / the median L1 distance for [KernelLaplacian], and 1 / the number of columns for [KernelPolynomial].
	Gamma float64
	// GammaMultiplier multiplies the automatic gamma. The default is 1. It cannot be combined with Gamma.
	GammaMultiplier float64
	// Scale is the preprocessing applied before rows are compared.
	// The default is [ScalePixel] for uint8 data, and otherwise [ScaleNone].
	// Use [ScaleRobust] if the columns have different units.
	Scale Scale

	// CriticismRule decides how earlier criticisms affect the next. The default is [RuleDiverse].
	CriticismRule CriticismRule
	// Diversity is the weight of the regularizer of [RuleLogDet]. The default is 1; for a weight of 0, use [RuleWitness].
	Diversity float64
	// CriticismKernel is the kernel for selecting criticisms. The default is that of the prototypes.
	CriticismKernel Kernel
	// CriticismGamma and CriticismGammaMultiplier are Gamma and GammaMultiplier for selecting criticisms.
	// If both are 0, the criticisms use the same setting as the prototypes.
	CriticismGamma, CriticismGammaMultiplier float64

	// Labels holds the class of each row, or is nil. Labels are compared ignoring case and surrounding spaces,
	// and "" is a missing label. They affect the selection only through Scope and [ScaleLearned].
	Labels []string
	// Scope decides which rows are compared. The default is [ScopeGlobal]; the others need Labels.
	Scope Scope

	// Seed seeds the random choices of [MethodRefined], [MethodKMedoids], [MethodRandom] and [ScaleLearned].
	// The same input and options always select the same rows.
	Seed uint64
	// Screen selects how the kernel means are bounded, which affects the time and [Result.WitnessBound], but not the selected rows.
	// The default is [ScreenAuto].
	Screen Screen
	// Backend selects the CPU or the GPU, which does not affect the selected rows. The default is [BackendAuto].
	Backend Backend
	// OnProgress, if not nil, is called often with the completed fraction from 0 to 1, by one goroutine at a time.
	OnProgress func(fraction float64)
}

// buildRequest converts the options to the request of a single run.
// It checks only what the request cannot express, and leaves the rest to model.Request.ExpandSweep.
func (o Options) buildRequest() (model.Request, error) {
	r := model.DefaultRequest()
	r.PrototypeCount, r.CriticismCount = cmp.Or(o.PrototypeCount, r.PrototypeCount), cmp.Or(o.CriticismCount, r.CriticismCount)
	if o.CriticismCount == NoCriticisms {
		r.CriticismCount = 0
	}
	if r.UncoveredCount = cmp.Or(o.UncoveredCount, r.UncoveredCount); o.UncoveredCount == NoUncoveredGroups {
		r.UncoveredCount = 0
	}
	r.Method, r.Kernel, r.Scale = cmp.Or(string(o.Method), r.Method), cmp.Or(string(o.Kernel), r.Kernel), string(o.Scale)
	r.CriticismRule, r.CriticismKernel = cmp.Or(string(o.CriticismRule), r.CriticismRule), string(o.CriticismKernel)
	r.Diversity, r.Seed, r.Backend = cmp.Or(o.Diversity, r.Diversity), o.Seed, cmp.Or(string(o.Backend), r.Backend)
	r.Screen = cmp.Or(string(o.Screen), r.Screen)
	r.Local, r.PerLabel = o.Scope == ScopeLocal, o.Scope == ScopePerLabel

	gamma, gammaErr := formatGamma("Gamma", o.Gamma, o.GammaMultiplier)
	criticismGamma, criticismGammaErr := formatGamma("CriticismGamma", o.CriticismGamma, o.CriticismGammaMultiplier)
	r.Gamma, r.CriticismGamma = cmp.Or(gamma, r.Gamma), criticismGamma
	return r, errors.Join(rejectList("Method", r.Method), rejectList("Kernel", r.Kernel), gammaErr, criticismGammaErr, o.checkScope())
}

// formatGamma returns the request's text for the option named field and its multiplier, or "" if both are 0.
func formatGamma(field string, gamma, multiplier float64) (string, error) {
	requested := model.Gamma{Value: gamma}
	if multiplier != 0 {
		if gamma != 0 {
			return "", newOptionError(field+"Multiplier", "it cannot be combined with Options.%s: set only one", field)
		}
		requested, field = model.Gamma{Value: multiplier, Relative: true}, field+"Multiplier"
	}
	if requested.Value != 0 && !model.IsValidGamma(requested.Value) {
		return "", newOptionError(field, "%g is not a finite number above 0", requested.Value)
	}
	return requested.String(), nil
}

// rejectList returns an error for a comma-separated list, which the request would expand to several runs.
func rejectList(field, value string) error {
	if strings.Contains(value, ",") {
		return newOptionError(field, "%q is a list: call Select once for each value", value)
	}
	return nil
}

func (o Options) checkScope() error {
	switch scope := model.Scope(cmp.Or(o.Scope, ScopeGlobal)); {
	case !slices.Contains(model.Scopes, scope):
		return newOptionError("Scope", "unknown scope %q: choose from %s", scope, model.JoinNames(model.Scopes))
	case scope != model.Global && o.Labels == nil:
		return newOptionError("Scope", "scope %q needs Options.Labels", scope)
	}
	return nil
}
