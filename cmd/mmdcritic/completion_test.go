//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestComplete_FollowsGrammarWithoutDatabase(t *testing.T) {
	u := newCLIWithoutDatabase(t)
	for line, expected := range map[string]string{
		"two-":                          "two-sample two-samples",
		"comple":                        "completion",
		"completion ":                   "bash zsh fish",
		"run a.csv --ke":                "--kernel",
		"show --he":                     "--help",
		"run --kernel l":                "laplacian linear",
		"run --kernel matern32,rbf,mat": "matern32,rbf,matern12 matern32,rbf,matern52",
		"run --method=random,r":         "--method=random,refined",
		"run --criticism-kernel = c":    "cauchy",
		"run --scale unit,":             "",
		"run --header ":                 "yes no",
		"runs --status d":               "done",
		"export 1 --format svg,pd":      "svg,pdf",
		"run -m 9 --local ":             ":files",
		"run --predictions=":            ":files",
		"export 1 -o ":                  ":files",
		"two-sample - ":                 ":files",
		"run a.csv ":                    "",
		"run -m ":                       "",
		"sql ":                          "",
		"nonsense --kernel=r":           "",
	} {
		var actual []string
		for candidate := range strings.Lines(u.mustRun(append([]string{"complete", "--"}, strings.Split(line, " ")...)...)) {
			actual = append(actual, strings.Fields(candidate)[0])
		}
		if strings.Join(actual, " ") != expected {
			t.Errorf("%q completes to %q, expected %q", line, actual, expected)
		}
	}
}

func TestCompletion_Bash(t *testing.T) {
	u, bin := newCLIWithoutDatabase(t), t.TempDir()
	if err := os.Symlink(os.Args[0], filepath.Join(bin, "mmdcritic")); err != nil {
		t.Fatal(err)
	}
	bash := exec.Command("bash", "-c", `eval "$(mmdcritic completion bash)"
		COMP_WORDS=(mmdcritic run --no-) COMP_CWORD=2; _mmdcritic mmdcritic --no-; echo "${COMPREPLY[*]}"`)
	bash.Env = u.withEnv("PATH=" + bin).buildCommand().Env
	if actual, err := bash.CombinedOutput(); err != nil || string(actual) != "--no-store\n" {
		t.Errorf("got %q, %v", actual, err)
	}
}
