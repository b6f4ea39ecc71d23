package figure

import (
	"encoding/base64"
	"image"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Scatter is a scatter plot of dataset rows, in normalized coordinates from (0, 0) at the bottom left to (1, 1). It specifies
// every position, color and shape, so that Figure and the page's canvas script, which reads it as JSON, only draw.
type Scatter struct {
	Caption      string                `json:"caption"`
	AspectRatio  float64               `json:"aspect"` // width / height of the plot area
	Rows         []int                 `json:"rows"`   // ascending
	X            []float32             `json:"x"`
	Y            []float32             `json:"y"`
	PointRadius  float64               `json:"dot"`     // for a plot area of wideFigureWidth
	Opacity      float64               `json:"opacity"` // of a point
	DrawStride   int                   `json:"stride"`  // index step between consecutively drawn points, modulo len(Rows)
	Colorings    []Coloring            `json:"colourings"`
	MarkerGroups []MarkerGroup         `json:"groups"`
	MarkerShapes map[Role][][2]float64 `json:"shapes"`
	RoleOrder    []Role                `json:"layers"`        // the order in which markers are drawn
	Axes         []ScatterAxis         `json:"axes,omitzero"` // x and y; nil for a projection, whose units are meaningless
	Background   *ScatterBackground    `json:"field,omitzero"`

	ProjectionSpans [2]Span `json:"-"` // the ranges of a projection's x and y that are normalized
}

// A MarkerGroup is a set of markers with one color and one legend entry.
type MarkerGroup struct {
	Name    string     `json:"name"`
	Color   themeColor `json:"ink"`
	Markers []Marker   `json:"marks"`
}

// hasSeveralRoles reports whether the group's markers differ in role.
func (g MarkerGroup) hasSeveralRoles() bool {
	return g.Markers[0].Role != g.Markers[len(g.Markers)-1].Role
}

// A Marker is the shape of a role on a point.
type Marker struct {
	Point int     `json:"point"`
	Role  Role    `json:"role"`
	Size  float64 `json:"size"` // radius
}

// A ScatterAxis is an axis whose tick values are normalized coordinates.
type ScatterAxis struct {
	Name  string      `json:"name"`
	Ticks []plot.Tick `json:"ticks"`
	Span  Span        `json:"span"` // the data range, from which the page computes finer ticks when zoomed in
}

// A ScatterBackground is a function that is shaded behind the points.
type ScatterBackground struct {
	Image  dataURL        `json:"picture"`
	Legend Coloring       `json:"key"`
	Lines  [][][2]float64 `json:"lines"` // for one feature: the function's curve, then its zero line
}

type dataURL struct{ image.Image }

func (u dataURL) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode([]byte("data:image/png;base64,"), encodePNG(u.Image)), nil
}

func newScatter(rows []int, aspectRatio float64) *Scatter {
	// Adjacent rows are often similar, so drawing in row order would let the last ones hide the others. Stepping by a large
	// prime visits every point once in a scattered order.
	const stride = 2_654_435_761
	sqrtCount := math.Sqrt(float64(len(rows)))
	return &Scatter{
		AspectRatio: aspectRatio, Rows: rows, PointRadius: min(max(130/sqrtCount, 0.7), 4), Opacity: min(max(130/sqrtCount, 0.6), 0.85), DrawStride: stride % len(rows), MarkerGroups: []MarkerGroup{},
		MarkerShapes: map[Role][][2]float64{Prototype: Prototype.markerVertices(), Criticism: Criticism.markerVertices(), UncoveredGroup: UncoveredGroup.markerVertices()},
		RoleOrder:    []Role{Criticism, UncoveredGroup, Prototype},
	}
}

// drawOrder yields the index of each point, in drawing order.
func (s *Scatter) drawOrder(yield func(int) bool) {
	for i := 0; i < len(s.Rows) && yield(i*s.DrawStride%len(s.Rows)); {
		i++
	}
}

// NewProjectionScatter returns the scatter plot of a 2-D projection, with the same scale on both axes.
func NewProjectionScatter(rows []int, x, y []float32) *Scatter {
	xSpan, ySpan := NewSpan(x), NewSpan(y)
	// Keep the aspect ratio between about 1 and 1.6.
	xSpan, ySpan = xSpan.expandTo(ySpan.length()), ySpan.expandTo(xSpan.length()/1.6)
	s := newScatter(rows, xSpan.length()/ySpan.length())
	s.X, s.Y, s.ProjectionSpans = normalizeAll(xSpan, x), normalizeAll(ySpan, y), [2]Span{xSpan, ySpan}
	return s
}

// A Span is the range of data values on one axis.
type Span struct{ Low, High float64 }

// NewSpan returns a span that covers values, with a margin.
func NewSpan[T float32 | float64](values []T) Span {
	low, high := float64(slices.Min(values)), float64(slices.Max(values))
	if high-low <= 1e-12*math.Abs(high) {
		low, high = widenDegenerateRange(low, high)
	}
	margin := (high - low) / 25
	return Span{low - margin, high + margin}
}

func (s Span) length() float64 { return s.High - s.Low }

func (s Span) expandTo(length float64) Span {
	padding := max(0, length-s.length()) / 2
	return Span{s.Low - padding, s.High + padding}
}

// Normalize maps v from [Low, High] to [0, 1].
func (s Span) Normalize(v float64) float64 { return (v - s.Low) / s.length() }

// Denormalize is the inverse of Normalize.
func (s Span) Denormalize(position float64) float64 { return s.Low + position*s.length() }

func normalizeAll[T float32 | float64](s Span, values []T) []float32 {
	return slice.Map(values, func(v T) float32 { return float32(s.Normalize(float64(v))) })
}

// RunSelection holds the row indexes that one run selected.
type RunSelection struct {
	Name                              string
	Prototypes, Criticisms, Uncovered []int
}

// MaxScatterRuns is the number of runs whose markers can be distinguished by color.
const MaxScatterRuns = 10

// A criticism is often beside a prototype. Its cross is drawn below the star, and larger, so that both are visible.
const criticismSizeFactor = 1.4

// MarkSelections adds markers for selected rows, colored by role for one run and by run for several. Markers on the same point
// are enlarged progressively, so that all remain visible.
func (s *Scatter) MarkSelections(runs ...RunSelection) {
	if len(runs) == 1 {
		s.addMarkerGroup("Prototypes", textColor, s.newMarkers(Prototype, runs[0].Prototypes))
		s.addMarkerGroup("Criticisms", alertColor, s.newMarkers(Criticism, runs[0].Criticisms))
		s.addMarkerGroup("Uncovered groups", uncoveredColor, s.newMarkers(UncoveredGroup, runs[0].Uncovered))
	} else {
		for i, r := range runs {
			s.addMarkerGroup(r.Name, categoricalPalette[i], slices.Concat(s.newMarkers(Prototype, r.Prototypes), s.newMarkers(Criticism, r.Criticisms), s.newMarkers(UncoveredGroup, r.Uncovered)))
		}
	}
	overlapCounts := map[int]float64{}
	for _, group := range slices.Backward(s.MarkerGroups) {
		for i, marker := range group.Markers {
			group.Markers[i].Size *= math.Sqrt(1 + 1.3*overlapCounts[marker.Point])
			overlapCounts[marker.Point]++
			if marker.Role == Criticism {
				group.Markers[i].Size *= criticismSizeFactor
			}
		}
	}
}

// MarkTypicalRows adds markers for the rows that are most typical of each of two samples.
func (s *Scatter) MarkTypicalRows(typical [2][]int) {
	s.addMarkerGroup("Most typical of A", alertColor, s.newMarkers(Criticism, typical[0]))
	s.addMarkerGroup("Most typical of B", prototypeColor, s.newMarkers(Criticism, typical[1]))
}

func (s *Scatter) addMarkerGroup(name string, color themeColor, markers []Marker) {
	if len(markers) > 0 {
		s.MarkerGroups = append(s.MarkerGroups, MarkerGroup{name, color, markers})
	}
}

func (s *Scatter) newMarkers(role Role, rows []int) (markers []Marker) {
	size := min(max(75/math.Sqrt(float64(len(rows))), 3), 8.5)
	for _, row := range rows {
		if point, found := slices.BinarySearch(s.Rows, row); found {
			markers = append(markers, Marker{point, role, size})
		}
	}
	return markers
}
