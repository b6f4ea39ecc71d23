package figure

import (
	"cmp"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Coloring assigns a color to each point of a Scatter.
type Coloring struct {
	Name           string       `json:"name"`
	Palette        []themeColor `json:"palette"`
	PaletteIndexes []uint8      `json:"shades"`           // one per point
	LegendLabels   []string     `json:"keys,omitzero"`    // one per color; nil for a color ramp
	RampLabels     []string     `json:"ends,omitzero"`    // the minimum and maximum of a color ramp
	RampCaption    string       `json:"meaning,omitzero"` // describes the ramp's maximum
}

func newPalette(rgbValues ...uint32) []themeColor {
	return slice.Map(rgbValues, func(rgb uint32) themeColor { return newThemeColor("", rgb) })
}

// These palettes are legible in both the light and the dark theme.
var (
	categoricalPalette = newPalette(
		0x2f7ed8, 0xf28e2b, 0x2ca25f, 0xe0558a, 0x8e63ce, 0x22b8cf, 0xb8b022, 0x9c6b4e, 0xe8563f, 0x66788f,
		0x8fbcf0, 0xf7c182, 0x8ad18f, 0xf2a9c6, 0xc0a6e8, 0x127f8a, 0x737a1e, 0xc9a48c, 0xa8327f, 0x4b50b5)
	missingValueColor = newThemeColor("", 0xaab1bd)
	divergingPalette  = newPalette(0x1f55b5, 0x62a8e5, 0xc4c6cc, 0xf5a04a, 0xcc3a12)
	sequentialPalette = newPalette(0x5b3a9e, 0x2f7ed8, 0x21a585, 0x9cc43c, 0xf2c230)
)

// UniformColoring gives all points the neutral color.
func UniformColoring(pointCount int) Coloring {
	return Coloring{Name: "Nothing", Palette: []themeColor{neutralColor}, PaletteIndexes: make([]uint8, pointCount), LegendLabels: []string{"Rows"}}
}

// ColorByGroup colors point i by groupIndexes[i], an index into groups. Colors repeat if there are more groups than colors.
func ColorByGroup(name string, groups []string, groupIndexes []int) Coloring {
	count := min(len(groups), len(categoricalPalette))
	c := Coloring{Name: name, Palette: categoricalPalette[:count], LegendLabels: slices.Clone(groups[:count])}
	c.PaletteIndexes = slice.Map(groupIndexes, func(group int) uint8 { return uint8(group % count) })
	for i := range min(count, len(groups)-count) {
		c.LegendLabels[i] += ", and others"
	}
	return c
}

// ColorBySample colors the points of two samples, those of A first, to match the sign of the witness in ColorBySign.
func ColorBySample(names [2]string, countA, countB int) Coloring {
	return Coloring{
		Name: "Sample", Palette: []themeColor{interpolateColor(divergingPalette, 0.82), interpolateColor(divergingPalette, 0.18)}, LegendLabels: []string{"A: " + names[0], "B: " + names[1]},
		PaletteIndexes: append(make([]uint8, countA), slices.Repeat([]uint8{1}, countB)...),
	}
}

// ColorByDisagreement highlights the points whose prediction disagrees with their label.
func ColorByDisagreement(outputs []dataset.ModelOutput) Coloring {
	c := Coloring{Name: "Model and label", Palette: []themeColor{neutralColor, categoricalPalette[1]}, LegendLabels: []string{"Agree", "Disagree"}, PaletteIndexes: make([]uint8, len(outputs))}
	for i, output := range outputs {
		if output.Disagrees {
			c.PaletteIndexes[i] = 1
		}
	}
	return c
}

// ColorByLabel colors points by label. A class has the same color whether the labels come from the data or from a model. If
// there are more labels than colors, numeric labels use a color ramp; otherwise only the most frequent get their own color.
func ColorByLabel(name string, labels []string, classes []dataset.Class) Coloring {
	present := dataset.CountClasses(labels)
	if len(present) > len(categoricalPalette) {
		areNumbers := !slices.ContainsFunc(present, func(c dataset.Class) bool { _, ok := dataset.ParseNumber(c.Label); return !ok })
		if areNumbers || dataset.ParseIfContinuous(labels) != nil {
			return newRampColoring(name, dataset.ParseNumbers(labels), sequentialPalette, func(v, low, high float64) float64 { return (v - low) / (high - low) })
		}
	}
	candidates := slices.Concat(classes, present)
	if len(classes) > len(categoricalPalette) || len(present) > len(categoricalPalette) {
		candidates = slices.SortedStableFunc(slices.Values(present), func(a, b dataset.Class) int { return cmp.Compare(b.RowCount, a.RowCount) })
	}
	c, paletteIndexByLabel := Coloring{Name: name}, map[string]int{}
	addLegendEntry := func(label string, color themeColor) {
		c.LegendLabels, c.Palette = append(c.LegendLabels, label), append(c.Palette, color)
	}
	for _, class := range candidates {
		if _, seen := paletteIndexByLabel[dataset.Fold(class.Label)]; !seen && len(c.LegendLabels) < len(categoricalPalette) {
			paletteIndexByLabel[dataset.Fold(class.Label)] = len(c.LegendLabels)
			addLegendEntry(class.Label, categoricalPalette[len(c.LegendLabels)])
		}
	}
	fallbackIndex, hasOthers, hasMissing := len(c.LegendLabels), false, false
	c.PaletteIndexes = slice.Map(labels, func(label string) uint8 {
		label = dataset.Fold(label)
		if index, known := paletteIndexByLabel[label]; known {
			return uint8(index)
		}
		hasOthers, hasMissing = hasOthers || label != "", hasMissing || label == ""
		return uint8(fallbackIndex)
	})
	if hasOthers {
		addLegendEntry("Others", missingValueColor)
	} else if hasMissing {
		addLegendEntry("None", missingValueColor)
	}
	return c
}

// ColorBySign colors points with a diverging ramp: blue for negative values, grey for 0 and red for positive values.
func ColorBySign(name string, values []float64) Coloring { return ColorByDeviation(name, values, 0) }

// ColorByDeviation is ColorBySign with grey at centre.
func ColorByDeviation(name string, values []float64, centre float64) Coloring {
	return newRampColoring(name, values, divergingPalette, func(v, low, high float64) float64 {
		return 0.5 + (v-centre)/2/max(centre-low, high-centre, math.SmallestNonzeroFloat64)
	})
}

const rampStepCount = 32

// newRampColoring colors values with a ramp from their minimum to their maximum. stopPosition maps a value to a position in [0,
// 1] along stops. The palette has one extra color at the end, for NaN.
func newRampColoring(name string, values []float64, stops []themeColor, stopPosition func(v, low, high float64) float64) Coloring {
	present := slice.Filter(values, func(v float64) bool { return !math.IsNaN(v) })
	span := Span{slices.Min(present), slices.Max(present)}
	c := Coloring{Name: name, RampLabels: span.formatBounds(), PaletteIndexes: make([]uint8, len(values))}
	for step := range rampStepCount {
		c.Palette = append(c.Palette, interpolateColor(stops, stopPosition(span.Denormalize((float64(step)+0.5)/rampStepCount), span.Low, span.High)))
	}
	c.Palette = append(c.Palette, missingValueColor)
	for i, v := range values {
		if math.IsNaN(v) {
			c.PaletteIndexes[i] = rampStepCount
		} else if v > span.Low {
			c.PaletteIndexes[i] = uint8(min(rampStepCount*span.Normalize(v), rampStepCount-1))
		}
	}
	return c
}

// formatBounds formats Low and High with a precision relative to their difference, so that 1991 is not rounded to 2000, and
// 1e-12 is shown as 0 beside 1.
func (s Span) formatBounds() []string {
	unit := math.Floor(math.Log10(min(s.length(), math.MaxFloat64))) - 1
	return slice.Map([]float64{s.Low, s.High}, func(v float64) string {
		if s.Low == s.High {
			return formatNumber(v, 2)
		}
		digits := math.Floor(math.Log10(math.Abs(v))) - unit + 1
		if digits < 1 {
			return "0"
		}
		return formatNumber(v, int(digits))
	})
}

func interpolateColor(stops []themeColor, position float64) themeColor {
	position *= float64(len(stops) - 1)
	i := min(max(int(position), 0), len(stops)-2)
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (position-float64(i))*(float64(b)-float64(a))))
	}
	mixed, next := stops[i], stops[i+1]
	mixed.R, mixed.G, mixed.B = mix(mixed.R, next.R), mix(mixed.G, next.G), mix(mixed.B, next.B)
	return mixed
}
