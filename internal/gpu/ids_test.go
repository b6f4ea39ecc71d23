package gpu

import (
	"io/fs"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// parseCUDAEnum returns the enumerators of an enum in common.cuh. Each must have an explicit value.
func parseCUDAEnum(t *testing.T, enumName string) map[string]int {
	t.Helper()
	source, err := fs.ReadFile(helperSource, "cuda/kernels/common.cuh")
	if err != nil {
		t.Fatal(err)
	}
	match := regexp.MustCompile(`enum ` + enumName + ` \{([^}]*)\}`).FindSubmatch(source)
	if match == nil {
		t.Fatalf("common.cuh has no enum %s", enumName)
	}
	values := map[string]int{}
	for enumerator := range strings.SplitSeq(string(match[1]), ",") {
		name, value, _ := strings.Cut(enumerator, "=")
		if values[strings.TrimSpace(name)], err = strconv.Atoi(strings.TrimSpace(value)); err != nil {
			t.Fatalf("enumerator %q has no explicit value", enumerator)
		}
	}
	return values
}

func TestCUDAEnums_MatchFamilyIDs(t *testing.T) {
	expected := map[string]int{}
	for _, family := range kernel.Families {
		expected[string(family)] = family.ID()
	}
	if actual := parseCUDAEnum(t, "Family"); !maps.Equal(actual, expected) {
		t.Errorf("enum Family is %v, expected %v", actual, expected)
	}
}

func TestCUDAEnums_MatchMetrics(t *testing.T) {
	expected := map[string]int{"squared_euclidean": int(kernel.SquaredEuclidean), "manhattan": int(kernel.Manhattan), "dot_product": int(kernel.DotProduct)}
	if actual := parseCUDAEnum(t, "Metric"); !maps.Equal(actual, expected) || len(actual) != len(kernel.Metrics) {
		t.Errorf("enum Metric is %v, expected %v with %d entries", actual, expected, len(kernel.Metrics))
	}
}
