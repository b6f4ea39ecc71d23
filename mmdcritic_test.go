package mmdcritic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// drawValues returns count random values from 0 to 255.
func drawValues[T float64 | float32 | uint8](count int) []T {
	random := rand.New(rand.NewPCG(1, 2))
	return slice.Map(slice.Range(count), func(int) T { return T(255 * random.Float64()) })
}

// newLabels returns labels that cycle through three classes.
func newLabels(rowCount int) []string {
	return slice.Map(slice.Range(rowCount), func(row int) string { return []string{"a", "b", "c"}[row%3] })
}

func mustSelect(t *testing.T, x mat.Matrix, options Options) *Result {
	t.Helper()
	result, err := Select(t.Context(), x, options)
	if err != nil {
		t.Fatalf("%+v: %v", options, err)
	}
	return result
}

// listSelectedRows returns the rows of the prototypes, followed by those of the criticisms.
func listSelectedRows(r *Result) []int {
	return slices.Concat(slice.Map(r.Prototypes, func(p Prototype) int { return p.Row }), slice.Map(r.Criticisms, func(c Criticism) int { return c.Row }))
}

func TestSelect_Defaults(t *testing.T) {
	x := mat.NewDense(60, 3, drawValues[float64](180))
	var fractions []float64
	r := mustSelect(t, x, Options{OnProgress: func(fraction float64) { fractions = append(fractions, fraction) }})
	if len(r.Prototypes) != 20 || len(r.Criticisms) != 5 || len(r.Witness) != 60 || r.Backend != BackendCPU {
		t.Errorf("got %d prototypes, %d criticisms and %d witnesses on %q", len(r.Prototypes), len(r.Criticisms), len(r.Witness), r.Backend)
	}
	if !slices.IsSorted(fractions) || math.Abs(slices.Max(fractions)-1) > 1e-12 {
		t.Errorf("progress was %v, expected it to rise to 1", fractions)
	}
	if other := mustSelect(t, x, Options{CriticismCount: NoCriticisms, GammaMultiplier: 2}); len(other.Criticisms) != 0 || other.Gamma != 2*r.Gamma {
		t.Errorf("got %d criticisms and gamma %g, expected 0 and %g", len(other.Criticisms), other.Gamma, 2*r.Gamma)
	}
}

func TestSelect_InvalidArgumentIsNamed(t *testing.T) {
	valid := mat.NewDense(30, 2, drawValues[float64](60))
	for i, c := range []struct {
		name    string
		x       mat.Matrix
		options Options
	}{
		{"x", nil, Options{}},
		{"x", (*mat.Dense)(nil), Options{}},
		{"x", (*RowMajor[uint8])(nil), Options{}},
		{"x", mat.Transpose{}, Options{}},
		{"x", &mat.Dense{}, Options{}},
		{"x", RowMajor[float32]{Data: []float32{1, 2}}, Options{}},
		{"x", RowMajor[uint8]{Data: []uint8{1, 2, 3}, ColumnCount: 2}, Options{}},
		{"x", mat.NewDense(2, 1, []float64{1, math.Inf(-1)}), Options{}},
		{"x", RowMajor[float32]{Data: []float32{1, float32(math.Inf(1))}, ColumnCount: 1}, Options{}},
		{"x", mat.NewDense(30, 1, slices.Repeat([]float64{math.NaN()}, 30)), Options{Gamma: 1}},
		{"Options.PrototypeCount", valid, Options{PrototypeCount: -1}},
		{"Options.PrototypeCount", valid, Options{PrototypeCount: 26}},
		{"Options.CriticismCount", valid, Options{CriticismCount: -2}},
		{"Options.Method", valid, Options{Method: "best"}},
		{"Options.Method", valid, Options{Method: "random,refined"}},
		{"Options.Kernel", valid, Options{Kernel: "rbf,imq"}},
		{"Options.Kernel", valid, Options{Kernel: KernelPolynomial, Gamma: 1e20}},
		{"Options.Gamma", valid, Options{Gamma: math.NaN()}},
		{"Options.Gamma", mat.NewDense(30, 1, nil), Options{}},
		{"Options.GammaMultiplier", valid, Options{Gamma: 1, GammaMultiplier: 1}},
		{"Options.GammaMultiplier", valid, Options{GammaMultiplier: math.SmallestNonzeroFloat64}},
		{"Options.Scale", valid, Options{Scale: "log"}},
		{"Options.Scale", valid, Options{Scale: ScaleLearned}},
		{"Options.CriticismRule", valid, Options{CriticismRule: "worst"}},
		{"Options.Diversity", valid, Options{Diversity: -1}},
		{"Options.CriticismKernel", valid, Options{CriticismKernel: "sigmoid"}},
		{"Options.CriticismKernel", valid, Options{CriticismKernel: KernelPolynomial, CriticismGamma: 1e20}},
		{"Options.CriticismGamma", valid, Options{CriticismGamma: math.Inf(1)}},
		{"Options.CriticismGammaMultiplier", valid, Options{CriticismGammaMultiplier: -1}},
		{"Options.Labels", valid, Options{Labels: newLabels(29)}},
		{"Options.Scope", valid, Options{Scope: "nearby"}},
		{"Options.Scope", valid, Options{Scope: ScopeLocal}},
		{"Options.Scope", valid, Options{Scope: ScopePerLabel, Labels: make([]string, 30)}},
		{"Options.Backend", valid, Options{Backend: "tpu"}},
	} {
		result, err := Select(t.Context(), c.x, c.options)
		if argumentErr, ok := errors.AsType[*ArgumentError](err); result != nil || !ok || argumentErr.Name != c.name || !strings.Contains(err.Error(), c.name) {
			t.Errorf("case %d: got %v, expected an ArgumentError for %s", i, err, c.name)
		}
	}
}

// convertChoices returns one Options per constant. It fails unless the constants are exactly the engine's choices.
func convertChoices[Public, Internal ~string](t *testing.T, expected []Internal, set func(Public) Options, constants ...Public) []Options {
	t.Helper()
	if fmt.Sprint(constants) != fmt.Sprint(expected) {
		t.Errorf("the constants are %v, expected %v", constants, expected)
	}
	return slice.Map(constants, set)
}

func TestSelect_EveryChoiceRunsWithoutModifyingInput(t *testing.T) {
	const rowCount, width = 90, 4
	allOptions := slices.Concat(
		convertChoices(t, model.Methods, func(m Method) Options { return Options{Method: m} },
			MethodMMDCritic, MethodRefined, MethodProtoDash, MethodProtoGreedy, MethodKMedoids, MethodRandom),
		convertChoices(t, kernel.Families, func(k Kernel) Options { return Options{Kernel: k} },
			KernelRBF, KernelMatern12, KernelMatern32, KernelMatern52, KernelCauchy, KernelIMQ, KernelLaplacian, KernelPolynomial, KernelLinear),
		convertChoices(t, model.Scales, func(s Scale) Options { return Options{Scale: s} },
			ScalePixel, ScaleRobust, ScaleStandard, ScaleNone, ScaleUnit, ScaleLearned),
		convertChoices(t, model.CriticismRules, func(r CriticismRule) Options { return Options{CriticismRule: r} },
			RuleDiverse, RuleWitness, RuleLogDet, RuleIterative),
		convertChoices(t, model.Scopes, func(s Scope) Options { return Options{Scope: s} }, ScopeGlobal, ScopeLocal, ScopePerLabel),
		convertChoices(t, model.Screens, func(s Screen) Options { return Options{Screen: s} }, ScreenAuto, ScreenLandmarks, ScreenAllPairs),
		convertChoices(t, model.BackendChoices, func(b Backend) Options { return Options{Backend: b} }, BackendAuto, BackendCPU, BackendCUDA)[:2],
	)
	newInputs := func() []mat.Matrix {
		withMissing := mat.NewDense(rowCount, width, drawValues[float64](rowCount*width))
		withMissing.Set(3, 1, math.NaN())
		return []mat.Matrix{
			mat.NewDense(rowCount, width, drawValues[float64](rowCount*width)), withMissing,
			RowMajor[float32]{drawValues[float32](rowCount * width), width}, RowMajor[uint8]{drawValues[uint8](rowCount * width), width},
		}
	}
	for i, x := range newInputs() {
		for _, options := range allOptions {
			options.PrototypeCount, options.Labels = 3, newLabels(rowCount)
			mustSelect(t, x, options)
			if fmt.Sprint(x) != fmt.Sprint(newInputs()[i]) || !slices.Equal(options.Labels, newLabels(rowCount)) {
				t.Fatalf("%+v modified input %d", options, i)
			}
		}
	}
}

func TestSelect_LayoutDoesNotAffectResult(t *testing.T) {
	float32Matrix := RowMajor[float32]{drawValues[float32](50 * 3), 3}
	dense, padded := mat.DenseCopyOf(float32Matrix), mat.NewDense(52, 5, nil)
	strided := padded.Slice(1, 51, 1, 4).(*mat.Dense)
	strided.Copy(dense)
	expected := listSelectedRows(mustSelect(t, dense, Options{}))
	for _, x := range []mat.Matrix{float32Matrix, &float32Matrix, strided, mat.DenseCopyOf(float32Matrix.T()).T()} {
		if got := listSelectedRows(mustSelect(t, x, Options{})); !slices.Equal(got, expected) {
			t.Errorf("%T: got rows %v, expected %v", x, got, expected)
		}
	}
}

func TestSelect_DoesNotCopyToFloat64(t *testing.T) {
	const rowCount, width = 4000, 512
	measureAllocation := func(x mat.Matrix) int {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		mustSelect(t, x, Options{PrototypeCount: 1, CriticismCount: NoCriticisms, Gamma: 1e-7, Scale: ScaleNone})
		runtime.ReadMemStats(&after)
		return int(after.TotalAlloc - before.TotalAlloc)
	}
	// A double transpose has the same values, but forces a float64 copy.
	for _, x := range []mat.Matrix{
		mat.NewDense(rowCount, width, drawValues[float64](rowCount*width)),
		RowMajor[float32]{drawValues[float32](rowCount * width), width},
		&RowMajor[uint8]{drawValues[uint8](rowCount * width), width},
	} {
		const copySize = 8 * rowCount * width
		if inPlace, copied := measureAllocation(x), measureAllocation(mat.Transpose{Matrix: x.T()}); copied-inPlace < copySize*3/4 {
			t.Errorf("%T: allocated %d bytes, and %d with a copy of %d", x, inPlace, copied, copySize)
		}
	}
}

func TestSelect_ExcludesEmptyRows(t *testing.T) {
	r := mustSelect(t, mat.NewDense(4, 1, []float64{math.NaN(), 1, 2, 3}), Options{PrototypeCount: 1, CriticismCount: NoCriticisms})
	if r.ExcludedRowCount != 1 || !slices.Equal(r.NearestPrototype, []int{-1, 2, 2, 2}) || !math.IsNaN(r.Witness[0]) {
		t.Errorf("got %+v, expected row 0 to be excluded", r)
	}
}

func TestSelect_StopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	x := mat.NewDense(60, 3, drawValues[float64](180))
	for _, when := range []string{"during the call", "before the call"} {
		if result, err := Select(ctx, x, Options{OnProgress: func(float64) { cancel() }}); result != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled %s: got %v, expected context.Canceled", when, err)
		}
	}
}

func TestPackage_ImportsNoServerLibrary(t *testing.T) {
	listDependencies := func(pattern string) string {
		output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", pattern).Output()
		if err != nil {
			t.Fatal(err)
		}
		return string(output)
	}
	libraryImports, commandImports := listDependencies("."), listDependencies("./cmd/mmdcritic")
	for _, module := range []string{"github.com/labstack/echo", "github.com/riverqueue/river", "github.com/jackc/pgx"} {
		if strings.Contains(libraryImports, module) || !strings.Contains(commandImports, module) {
			t.Errorf("expected only the command to import %s", module)
		}
	}
}

func TestPackage_ExposesNoInternalType(t *testing.T) {
	var checkType func(reflect.Type)
	checkType = func(typ reflect.Type) {
		switch {
		case strings.Contains(typ.PkgPath(), "/internal/"):
			t.Errorf("the API exposes %s", typ)
		case typ.Kind() == reflect.Slice:
			checkType(typ.Elem())
		case typ.Kind() == reflect.Struct:
			for field := range typ.Fields() {
				checkType(field.Type)
			}
		}
	}
	for _, typ := range []reflect.Type{reflect.TypeFor[Options](), reflect.TypeFor[Result](), reflect.TypeFor[ArgumentError](), reflect.TypeFor[RowMajor[uint8]]()} {
		checkType(typ)
	}
}
