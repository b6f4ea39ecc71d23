//go:build unix

package main

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestRun_EveryMethodKernelAndScope(t *testing.T) {
	u, file := newCLIWithoutDatabase(t), writePointsCSV(t, 60)
	for scope, prototypes := range map[string]int{"--seed=3": 4, "--local": 4, "--per-label": 12} {
		runs := u.decodeRuns("run", file, "--no-store", "--label=kind", "-m", "4", scope, "--kernel=rbf,matern12,laplacian,polynomial,linear",
			"--method=mmd-critic,refined,protodash,protogreedy,k-medoids,random")
		greedy := map[string]float64{}
		for _, r := range runs {
			if len(r.Prototypes) != prototypes {
				t.Errorf("%s, %s %s: got %d prototypes, expected %d", r.Settings.Method, r.Settings.Kernel, scope, len(r.Prototypes), prototypes)
			}
			if r.Settings.Method == "mmd-critic" {
				greedy[string(r.Settings.Kernel)] = r.MMD2
			} else if r.Settings.Method == "refined" && r.MMD2 > greedy[string(r.Settings.Kernel)]*1.001 {
				t.Errorf("refined, %s %s: MMD² is %g, above greedy's %g", r.Settings.Kernel, scope, r.MMD2, greedy[string(r.Settings.Kernel)])
			}
		}
		assertEqual(t, fmt.Sprint(len(runs)), "30")
	}
}

func TestRun_WarnsOfZeroWeights(t *testing.T) {
	u, file := newCLIWithoutDatabase(t), writeTempFile(t, "line.csv", "x\n-1.5\n0\n-2\n6\n")
	for scale, expected := range map[string]string{"none": "weight 0 (2 of 3)", "standard": "All prototype weights are negligible"} {
		_, stderr, _ := u.tryRun("run", file, "--no-store", "-m3", "-c1", "--kernel=linear", "--method=protodash", "--scale", scale)
		assertContains(t, stderr, expected)
	}
}

func TestRun_WarnsOfUnusedDiversity(t *testing.T) {
	u, file := newCLIWithoutDatabase(t), writeTempFile(t, "line.csv", "x\n-1.5\n0\n-2\n6\n")
	for rule, expected := range map[string]bool{"diverse": true, "logdet": false} {
		_, stderr, _ := u.tryRun("run", file, "--no-store", "-m1", "-c2", "--diversity=3", "--criticism-rule", rule)
		if strings.Contains(stderr, "--diversity has no effect") != expected {
			t.Errorf("under %s, the notices are %q", rule, stderr)
		}
	}
}

func TestRun_MethodQualityOnMNIST(t *testing.T) {
	runs := newCLIWithoutDatabase(t).decodeRuns("run", requireTestData(t, "mnist-5k.npz"), "--no-store", "--method=protodash,refined,k-medoids")
	dash, refined, medoids := runs[0], runs[1], runs[2]
	if !strings.HasPrefix(formatSelectedRows(dash), "[4964 240 2282 1167 4193 2388 ") || math.Abs(dash.MMD2-0.0048936) > 1e-6 {
		t.Errorf("protodash selected %s with MMD² %g", formatSelectedRows(dash), dash.MMD2)
	}
	if refined.MMD2 > 0.0045 || medoids.Coverage > 7.04 {
		t.Errorf("refined has MMD² %g and k-medoids a mean distance of %g, expected at most 0.0045 and 7.04", refined.MMD2, medoids.Coverage)
	}
}

func TestRun_RefinedHalvesPublishedMMDOnBlobs(t *testing.T) {
	u, files := newCLIWithoutDatabase(t), []string{"42", "45", "46", "47", "48"}
	for count, published := range map[string]float64{"25": 0.004543, "50": 0.001733, "100": 0.000805, "200": 0.000582} {
		var mmd float64
		for _, file := range files {
			r := u.decodeRuns("run", requireTestData(t, "blobs-"+file+".npy"), "--no-store", "--method=refined", "--gamma=2x", "-m", count)[0]
			mmd += math.Sqrt(r.MMD2) / float64(len(files))
		}
		if mmd > published/2 {
			t.Errorf("%s prototypes have a mean MMD of %g, expected at most half of %g", count, mmd, published)
		}
	}
}
