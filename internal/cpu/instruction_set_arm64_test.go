package cpu

import (
	"os"
	"testing"
)

// If feature detection failed, every other test would pass without running the NEON routines. Under an emulator,
// MMDCRITIC_REQUIRE_INSTRUCTIONS names the expected instruction set.
func TestInstructionSetName_IsNEON(t *testing.T) {
	actual, expected := InstructionSetName(), os.Getenv("MMDCRITIC_REQUIRE_INSTRUCTIONS")
	if actual == portableInstructionSet().name || expected != "" && actual != expected {
		t.Fatalf("the instructions in use are %s, expected NEON (%s)", actual, expected)
	}
}
