package main

import (
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The standard inputs. The first three have labels.
const (
	smallInput     = "heavy-tails-1000x16.npz"
	mediumInput    = "heavy-tails-30000x32.npz"
	largeInput     = "heavy-tails-100000x16.npz"
	embeddingInput = "embeddings-50000x384.npy"
)

var selectionSections = []benchmarkSection{
	{"Selection", buildCases(newNumPyCase,
		mnistSampleInput, mnistFullInput, smallInput, largeInput, "clusters-100000x2.npy", "sparse-20000x1000.npy", "sparse-1000x5000.npy",
		"clusters-8000x5000.npy", "survey-50000x12.csv --label label --ignore guess", mediumInput+" --gamma 0.125x,0.25x,0.5x,1x,2x,4x,8x,16x",
	)},
	{"Embeddings", buildCases(newNumPyCase, slices.Concat(
		combineWithFlag([]string{"embeddings-50000x100.npy", embeddingInput, "embeddings-20000x1536.npy", "embeddings-12000x4096.npy"}, "-m", "20", "200"),
		[]string{"isotropic-20000x384.npy", "anisotropic-20000x384.npy", "near-duplicates-20000x384.npy"},
	)...)},
	{"Prototypes", buildCases(newNumPyCase, slices.Concat(
		combineWithFlag([]string{smallInput}, "-m", "10", "500"), combineWithFlag([]string{largeInput}, "-m", "500", "5000"), []string{mnistSampleInput + " -m 2000"},
	)...)},
	{"Kernels", buildCases(newNumPyCase, slices.Concat(
		combineWithFlag([]string{mediumInput}, "--kernel", "matern12", "matern32", "matern52", "cauchy", "imq"),
		combineWithFlag([]string{smallInput, mnistSampleInput, "heavy-tails-20000x16.npy"}, "--kernel", "laplacian"),
		combineWithFlag([]string{smallInput, mnistSampleInput, largeInput, "embeddings-20000x384.npy"}, "--kernel", "polynomial"),
		combineWithFlag([]string{smallInput, mnistFullInput, largeInput, embeddingInput}, "--kernel", "linear"),
	)...)},
	{"Methods", slices.Concat(
		buildCases(newNumPyCase, combineWithFlag([]string{smallInput, largeInput + " -m 100"}, "--method", "protodash", "protogreedy")...),
		buildCases(newNumPyCase, mnistSampleInput+" --method protodash", "clusters-30000x2.npy -m 100 --method protogreedy"),
		buildCases(newFasterPAMCase, smallInput, mnistSampleInput, "heavy-tails-10000x16.npy -m 100"),
		buildCases(greedyBaselineCaseBuilder("k-medoids", compareFirstJSON(compareCoverage)), largeInput, mnistFullInput),
		buildCases(greedyBaselineCaseBuilder("refined", compareFirstJSON(compareMMD2)), smallInput, mnistSampleInput, largeInput+" -m 100", mnistFullInput+" -m 100"),
		buildCases(greedyBaselineCaseBuilder("random", compareFirstJSON(compareMMD2)), smallInput, largeInput),
	)},
	{"Criticisms and labels", buildCases(newNumPyCase, slices.Concat(
		combineWithFlag([]string{smallInput + " -c 20", mediumInput + " -c 100"}, "--criticism-rule", "diverse", "witness", "logdet", "iterative"),
		[]string{mediumInput + " --criticism-kernel imq", smallInput + " --local", largeInput + " --local", smallInput + " --per-label", largeInput + " --per-label"},
	)...)},
	{"AVX2 alone", buildCases(newAVX2Case, "images-20000x784.npy", "clusters-50000x16.npy", "clusters-30000x100.npy", "embeddings-20000x384.npy")},
}

// buildCases calls newCase for each element of cases.
func buildCases(newCase func(string) benchmarkCase, cases ...string) []benchmarkCase {
	return slice.Map(cases, newCase)
}

// combineWithFlag returns the Cartesian product of arguments with the values of flag.
func combineWithFlag(arguments []string, flag string, values ...string) (all []string) {
	for _, a := range arguments {
		for _, value := range values {
			all = append(all, a+" "+flag+" "+value)
		}
	}
	return all
}

func formatUnstoredRun(arguments string) string {
	return "mmdcritic run --no-store --json " + arguments
}

func newNumPyCase(arguments string) benchmarkCase {
	return benchmarkCase{name: formatCaption(arguments), script: formatUnstoredRun(arguments), baseline: baselineSpec{name: "NumPy", script: "peer run " + arguments}, compareOutputs: compareFirstJSON(compareSelections)}
}

func newFasterPAMCase(arguments string) benchmarkCase {
	c := newNumPyCase(arguments + " --method k-medoids")
	c.baseline.name, c.compareOutputs = "FasterPAM", compareFirstJSON(compareCoverage)
	return c
}

// greedyBaselineCaseBuilder returns a builder of cases that compare the time and quality of method with mmd-critic, where no other implementation
// scales to the input.
func greedyBaselineCaseBuilder(method string, compareQuality outputComparer) func(string) benchmarkCase {
	return func(arguments string) benchmarkCase {
		methodArguments := arguments + " --method " + method
		return benchmarkCase{name: formatCaption(methodArguments), script: formatUnstoredRun(methodArguments), baseline: baselineSpec{"`mmd-critic`", formatUnstoredRun(arguments), 1}, compareOutputs: compareQuality}
	}
}

// newAVX2Case disables AVX-512 in both mmdcritic and the baseline.
func newAVX2Case(arguments string) benchmarkCase {
	const envPrefix = "export GODEBUG=cpu.avx512f=off OPENBLAS_CORETYPE=Haswell NPY_DISABLE_CPU_FEATURES='X86_V4 AVX512_ICL AVX512_SPR'; "
	c := newNumPyCase(arguments)
	c.script, c.baseline.script = envPrefix+c.script, envPrefix+c.baseline.script
	return c
}

func buildGPUSections(rows int) []benchmarkSection {
	newPyTorchCase := func(input string) benchmarkCase {
		arguments := fmt.Sprintf(input, rows) + " -m 100"
		return benchmarkCase{
			name: formatCaption(arguments), script: formatUnstoredRun(arguments + " --backend cuda"),
			baseline: baselineSpec{name: "PyTorch TF32", script: "peer baseline_torch " + arguments}, compareOutputs: compareFirstJSON(compareComputeTime),
		}
	}
	return []benchmarkSection{{"GPU", buildCases(newPyTorchCase, "images-%dx784.npy", "embeddings-%dx384.npy")}}
}
