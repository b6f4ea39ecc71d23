package cpu

import (
	"os"
	"regexp"
	"testing"
)

// An SSE instruction among AVX ones stalls some processors for hundreds of cycles, and costs others nothing, so a benchmark may miss it.
func TestAssembly_DoesNotMixSSEWithAVX(t *testing.T) {
	sse := regexp.MustCompile(`(?m)^\t[A-UW-Z]\w* .*\bX\d+.*$`)
	afterZeroUpper := regexp.MustCompile(`VZEROUPPER\n.*`) // which makes the next instruction safe
	for _, instructionSet := range []string{"routines_amd64.s", "../analysis/projection/forces_amd64.s"} {
		text, err := os.ReadFile(instructionSet)
		if err != nil {
			t.Fatal(err)
		}
		if found := sse.FindAll(afterZeroUpper.ReplaceAll(text, nil), -1); found != nil {
			t.Errorf("%s has %d SSE instructions, such as %q", instructionSet, len(found), found[0])
		}
	}
}
