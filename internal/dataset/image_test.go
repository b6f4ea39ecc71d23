package dataset

import (
	"fmt"
	"testing"
)

func TestSummarize_DetectsPixelColumns(t *testing.T) {
	numberNames := func(format string) func(int) string { return func(i int) string { return fmt.Sprintf(format, i) } }
	for name, test := range map[string]struct {
		columnName func(index int) string
		maxValue   float64
		expected   bool
	}{
		"NamedColumns":     {func(i int) string { return fmt.Sprintf("has_%c%c", 'a'+i/8, 'a'+i%8) }, 90, false},
		"SeveralSeries":    {func(i int) string { return fmt.Sprintf("%c%d", 'a'+i/8, i%8) }, 90, false},
		"NumberedRatings":  {numberNames("Q%d"), 7, false},
		"NumberedSeries":   {numberNames("V%d"), 16, true},
		"BinaryPixels":     {numberNames("pixel%d"), 1, true},
		"Numbers":          {numberNames("%d"), 1, true},
		"PixelCoordinates": {func(i int) string { return fmt.Sprintf("%dx%d", i/8, i%8) }, 255, true},
	} {
		t.Run(name, func(t *testing.T) {
			d := &Dataset{RowCount: 2, Columns: []Column{{Name: "digit", Role: Label, Text: []string{"1", "2"}}}}
			for i := range 64 {
				d.Columns = append(d.Columns, Column{Name: test.columnName(i), Role: Feature, Numbers: []float64{0, test.maxValue}})
			}
			summary := d.Summarize()
			if (summary.ImageLayout != nil) != test.expected || (summary.DefaultScale == Pixel) != test.expected {
				t.Errorf("got image %v and scale %s, expected pixels: %t", summary.ImageLayout, summary.DefaultScale, test.expected)
			}
		})
	}
}
