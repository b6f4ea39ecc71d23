package config

import (
	"strings"
	"testing"
	"time"
)

func TestReadVariables(t *testing.T) {
	readThreshold := func() (int64, error) {
		threshold, err := LongJobThreshold()
		return int64(threshold), err
	}
	const invalid = -1
	for _, test := range []struct {
		variable, value string
		read            func() (int64, error)
		expected        int64
	}{
		{"MMDCRITIC_MEMORY", "8GiB", readMemoryBudget, 8 << 30},
		{"MMDCRITIC_MEMORY", "0", readMemoryBudget, invalid},
		{"MMDCRITIC_MEMORY", "large", readMemoryBudget, invalid},
		{"MMDCRITIC_MEANS_SPACE", "", KernelMeanCacheSize, 1 << 30},
		{"MMDCRITIC_MEANS_SPACE", "0", KernelMeanCacheSize, 0},
		{"MMDCRITIC_MEANS_SPACE", "large", KernelMeanCacheSize, invalid},
		{"MMDCRITIC_LONG_JOB", "", readThreshold, int64(5 * time.Second)},
		{"MMDCRITIC_LONG_JOB", "1m", readThreshold, int64(time.Minute)},
		{"MMDCRITIC_LONG_JOB", "0s", readThreshold, invalid},
	} {
		t.Run(test.variable+"="+test.value, func(t *testing.T) {
			t.Setenv(test.variable, test.value)
			actual, err := test.read()
			if test.expected == invalid {
				if err == nil || !strings.Contains(err.Error(), test.variable) {
					t.Errorf("got error %v, expected one that names the variable", err)
				}
			} else if err != nil || actual != test.expected {
				t.Errorf("got %d and error %v, expected %d", actual, err, test.expected)
			}
		})
	}
}
