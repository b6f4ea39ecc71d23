package export

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/mapview"
)

// A ScatterLoader returns the finished scatter plot of a bundle's result. Each file that shows the map calls it.
type ScatterLoader func() (*figure.Scatter, error)

// addMap adds the map with its default coloring.
func (b *Bundle) addMap() {
	b.addFigure("map", "Map", mapResult(b.LoadScatter, func(s *figure.Scatter) (figure.Figure, error) { return s.Figure(s.Colorings[0]), nil }))
}

func (b *Bundle) addWitnessMap() {
	b.addFigure("witness-map", "Map, by witness", mapResult(b.LoadScatter, func(s *figure.Scatter) (figure.Figure, error) {
		return s.Figure(s.Colorings[slices.IndexFunc(s.Colorings, func(c figure.Coloring) bool { return c.Name == mapview.WitnessColoringName })]), nil
	}))
}
