package mmdcritic

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// writeNPY writes x to a temporary NumPy file, and returns its path. dtype is the NumPy type of its values.
func writeNPY(t *testing.T, x mat.Matrix, dtype string) string {
	t.Helper()
	rowCount, columnCount := x.Dims()
	header := fmt.Sprintf("%-117s\n", fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%d, %d), }", dtype, rowCount, columnCount))
	values, err := convertMatrix(x)
	if err != nil {
		t.Fatal(err)
	}
	content := slices.Concat(binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header))), []byte(header), values.RawBytes(0, rowCount))
	path := filepath.Join(t.TempDir(), "x.npy")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSelect_MatchesRunCommand(t *testing.T) {
	const rowCount, width = 300, 5
	directory := t.TempDir()
	command, labelPath := filepath.Join(directory, "mmdcritic.exe"), filepath.Join(directory, "labels.csv")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", command, "./cmd/mmdcritic").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	labels := newLabels(rowCount)
	if err := os.WriteFile(labelPath, []byte("label\n"+strings.Join(labels, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	for dtype, x := range map[string]mat.Matrix{
		"<f8": mat.NewDense(rowCount, width, drawValues[float64](rowCount*width)),
		"<f4": RowMajor[float32]{drawValues[float32](rowCount * width), width},
		"|u1": RowMajor[uint8]{drawValues[uint8](rowCount * width), width},
	} {
		for flags, options := range map[string]Options{
			"": {},
			"-m 7 -c 0 --method k-medoids --seed 3 --scale standard": {
				PrototypeCount: 7, CriticismCount: NoCriticisms, Method: MethodKMedoids, Seed: 3, Scale: ScaleStandard,
			},
			"--local --kernel imq --gamma 2x --criticism-rule logdet --diversity 0.01": {
				Scope: ScopeLocal, Kernel: KernelIMQ, GammaMultiplier: 2, CriticismRule: RuleLogDet, Diversity: 0.01,
			},
			"--per-label --method protodash --criticism-kernel laplacian --criticism-gamma 0.02": {
				Scope: ScopePerLabel, Method: MethodProtoDash, CriticismKernel: KernelLaplacian, CriticismGamma: 0.02,
			},
		} {
			arguments := append([]string{"run", writeNPY(t, x, dtype), "--labels", labelPath, "--no-store", "--json"}, strings.Fields(flags)...)
			var stderr strings.Builder
			run := exec.CommandContext(t.Context(), command, arguments...)
			run.Stderr = &stderr
			output, err := run.Output()
			if err != nil {
				t.Fatalf("%s %q: %v: %s", dtype, flags, err, &stderr)
			}
			type selectedRow struct{ Row int }
			var printed struct {
				Prototypes, Criticisms []selectedRow
				Gamma                  float64
			}
			if err := json.Unmarshal(output, &printed); err != nil {
				t.Fatal(err)
			}
			expected := slice.Map(slices.Concat(printed.Prototypes, printed.Criticisms), func(r selectedRow) int { return r.Row })
			options.Labels = labels
			if r := mustSelect(t, x, options); !slices.Equal(listSelectedRows(r), expected) || r.Gamma != printed.Gamma {
				t.Errorf("%s %q: got rows %v at gamma %g, expected %v at %g", dtype, flags, listSelectedRows(r), r.Gamma, expected, printed.Gamma)
			}
		}
	}
}
