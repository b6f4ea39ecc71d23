package infer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// normalizeContinuousLabel rewrites a continuous label such as $1,200 as plain numbers, so that it can be scored by R². Class
// labels are unchanged. For new data, the training dataset's label determines which case applies.
func (c ColumnInferrer) normalizeContinuousLabel() {
	normalized := c
	normalized.Column = &dataset.Column{Name: c.Name, Text: c.Text}
	if normalized.NormalizeNumbers() != nil || slices.Equal(normalized.Text, c.Text) {
		return
	}
	reference := normalized.Text
	if c.training != nil {
		reference = c.training.Labels()
	}
	if dataset.IsUngroupable(dataset.CountClasses(reference)) {
		c.Text = normalized.Text
	}
}

func mayNeedNormalization(label string) bool { return strings.ContainsAny(label, ".,+") }

// NormalizeLabels rewrites integers in canonical form, so that 1, +1 and 1.0 are one class. It preserves the leading zeros of
// codes.
func NormalizeLabels(labels []string) {
	for i, label := range labels {
		if !mayNeedNormalization(label) {
			continue
		}
		value, ok := raw.ParseNumber(label, '.')
		if integerPart, hasZeroFraction := strings.CutSuffix(label, ",0"); hasZeroFraction {
			value, ok = raw.ParseNumber(integerPart, '.')
		}
		if ok && value == math.Trunc(value) && math.Abs(value) < 1<<53 {
			labels[i] = strconv.FormatInt(int64(value), 10)
		}
	}
}
