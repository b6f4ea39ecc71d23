package slice

import (
	"slices"
	"strconv"
	"testing"
)

func TestDeduplicateIfFew_PreservesOrder(t *testing.T) {
	t.Parallel()
	text := "ab" // its prefix has the same address
	if actual := DeduplicateIfFew([]string{text, "", text[:1], text, "a", ""}); !slices.Equal(actual, []string{"ab", "", "a"}) {
		t.Errorf("got %q, expected ab, the empty string and a", actual)
	}
	if many := Map(append(Range(5000), 0), strconv.Itoa); !slices.Equal(DeduplicateIfFew(many), many) {
		t.Error("a slice with 5,000 distinct items was changed")
	}
}
