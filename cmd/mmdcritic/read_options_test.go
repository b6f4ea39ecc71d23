package main

import "testing"

func TestTrainingReadOptions(t *testing.T) {
	u := newCLIWithDatabase(t)
	// The mean of größe is 16, so wing alone determines the nearest prototype of a row whose größe is missing.
	training := writeTempFile(t, "training.csv", "kind;wing;gr\xf6\xdfe\nlight;1;10,5\nlight;2;11\nlight;3;11,5\nheavy;11;20,5\nheavy;12;21\nheavy;13;21,5\n")
	flags := []string{"run", training, "--label=kind", "-m2", "-c0", "--missing=-999", "--encoding=windows-1252", "--decimal=comma", "--test"}
	u.mustRun(append(flags, training)...)
	expected := u.mustRun("predict", "1", writeTempFile(t, "blank.csv", "ring,kind,wing,größe\nA7,heavy,12,\nB2,light,2,11.125\n"), "--csv")
	assertContains(t, expected, "\n0,0,A7,heavy,heavy,", "\n1,1,B2,light,light,")

	for name, content := range map[string]string{
		"SameFormat": "ring;kind;wing;gr\xf6\xdfe\nA7;heavy;12;-999\nB2;light;2;11,125\n",
		"PlainUTF8":  "ring,kind,wing,größe\nA7,heavy,12,-999\nB2,light,2,11.125\n",
	} {
		t.Run(name, func(t *testing.T) {
			file := writeTempFile(t, "new.csv", content)
			assertEqual(t, u.mustRun("predict", "1", file, "--csv"), expected)
			for _, args := range [][]string{append(flags, file, "--no-store"), {"run", "training", "-m2", "-c0", "--test", file}} {
				if actual := *u.decodeRuns(args...)[0].TestAccuracy; actual != 1 {
					t.Errorf("%v: test accuracy is %g, expected 1", args, actual)
				}
			}
		})
	}
}
