package figure

import (
	"encoding/xml"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// An svgDocument is the parsed SVG of a figure.
type svgDocument struct {
	Role  string       `xml:"role,attr"`
	Title string       `xml:"title"`
	Texts []svgElement `xml:"text"`
	Paths []svgElement `xml:"path"`
	Other []svgElement `xml:",any"`
}

type svgElement struct {
	Text   string  `xml:",chardata"`
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	D      string  `xml:"d,attr"`
	Fill   string  `xml:"fill,attr"`
	Stroke string  `xml:"stroke,attr"`
}

func parseSVG(t *testing.T, f Figure) (p svgDocument) {
	t.Helper()
	if err := xml.Unmarshal([]byte(f.SVG()), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func parseExample(t *testing.T, name string) svgDocument {
	t.Helper()
	all := exampleFigures()
	return parseSVG(t, all[slices.IndexFunc(all, func(e exampleFigure) bool { return e.name == name })].build())
}

func (d svgDocument) findText(t *testing.T, content string) svgElement {
	t.Helper()
	i := slices.IndexFunc(d.Texts, func(e svgElement) bool { return e.Text == content })
	if i < 0 {
		t.Fatalf("no text %q among %v", content, d.Texts)
	}
	return d.Texts[i]
}

// textLine returns the texts that have the same y coordinate as content, joined by "
//
// ".
func (d svgDocument) textLine(t *testing.T, content string) string {
	t.Helper()
	var texts []string
	for _, e := range d.Texts {
		if e.Y == d.findText(t, content).Y {
			texts = append(texts, e.Text)
		}
	}
	return strings.Join(texts, " | ")
}

func (d svgDocument) pathsWithStroke(variable string) []svgElement {
	return slices.DeleteFunc(slices.Clone(d.Paths), func(e svgElement) bool { return !strings.HasPrefix(e.Stroke, "var(--"+variable+",") })
}

var vertexPattern = regexp.MustCompile(`[ML](\S+) ([-\d.]+)`)

func (e svgElement) vertices() (xs, ys []float64) {
	for _, match := range vertexPattern.FindAllStringSubmatch(e.D, -1) {
		x, _ := strconv.ParseFloat(match[1], 64)
		y, _ := strconv.ParseFloat(match[2], 64)
		xs, ys = append(xs, x), append(ys, y)
	}
	return xs, ys
}

func TestSVG_CompliesWithStrictCSPAndBounds(t *testing.T) {
	t.Parallel()
	forbidden := regexp.MustCompile(`style=|font-family|NaN|Inf|%!|(fill|stroke)="[^vn]`)
	for _, e := range exampleFigures() {
		t.Run(e.name, func(t *testing.T) {
			f := e.build()
			p, source := parseSVG(t, f), string(f.SVG())
			if p.Role != "img" || p.Title == "" || len(p.Texts) == 0 || p.Other != nil {
				t.Errorf("expected an image with a title, and only text and paths: %s", source)
			}
			if found := forbidden.FindString(source); found != "" {
				t.Errorf("found %q in %s", found, source)
			}
			if len(source) > 30_000 {
				t.Errorf("the SVG has %d bytes, expected at most 30,000", len(source))
			}
			for _, path := range p.Paths {
				xs, ys := path.vertices()
				if min(slices.Min(xs), slices.Min(ys)) < 0 || slices.Max(xs) > chartWidth.Points() || slices.Max(ys) > f.height.Points() {
					t.Errorf("path %s is outside the figure's bounds", path.D)
				}
			}
		})
	}
}

func TestSVG_EscapesLabels(t *testing.T) {
	t.Parallel()
	for label, expected := range map[string]string{
		"<b>&amp;</b>": "<b>&amp;</b>", `$x^2$ "%s"`: `$x^2$ "%s"`, "日本語 🎉": "日本語 🎉",
		"a\r\n\tb": "a b", "a\x00\x1b\xffb": "a���b", "\ufffe": "�",
	} {
		parseSVG(t, ClassBalance([]dataset.Class{{Label: label, RowCount: 1}})).findText(t, expected)
	}
}

func TestTruncateMiddle_KeepsBothEndsAndWholeGraphemes(t *testing.T) {
	t.Parallel()
	const family = "👩‍👩‍👧"
	p := parseSVG(t, ClassBalance([]dataset.Class{{Label: "start" + strings.Repeat("-", 1000) + "end", RowCount: 1}, {Label: strings.Repeat(family, 20), RowCount: 1}}))
	for i, expected := range []string{`^start-*…-*end$`, "^(" + family + ")+…(" + family + ")+$"} {
		if actual := p.Texts[3*i].Text; !regexp.MustCompile(expected).MatchString(actual) {
			t.Errorf("got %q, expected %s", actual, expected)
		}
	}
}

func TestSVG_BarAndHeatMapValues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ exampleFigure, first, expected string }{
		{"balance", "Trouser", "Trouser | 1,240 | 10%"},
		{"shares", "Pullover", "Pullover | 13% | 21%"},
		{"shares of 500", "class 3", "class 3 | <1% | 20%"}, // a small class is shown because it has a prototype
		{"heat map of sweep", "matern12", "matern12 | 7.468 | 7.358 | 7.348 | 7.438 | 7.628"},
		{"heat map of full sweep", "2×", "2× | 63.6% | – | 53.0% | 46.1% | 39.4% | 33.6%"},
	} {
		if actual := parseExample(t, c.exampleFigure).textLine(t, c.first); actual != c.expected {
			t.Errorf("%s: got %q, expected %q", c.exampleFigure, actual, c.expected)
		}
	}
	parseExample(t, "shares of 500").findText(t, "485 other classes: 52% of data, 0% of prototypes")
}

func TestClassShares_FoldsLabelsAndSkipsUnlabelled(t *testing.T) {
	t.Parallel()
	prototypes := newPrototypes(newClasses(" CAT", "cat", "dog", ""), 0, 1, 2, 3)
	p := parseSVG(t, ClassShares([]dataset.Class{{Label: "Cat", RowCount: 1}, {Label: "dog", RowCount: 3}}, prototypes))
	if actual := p.textLine(t, "Cat"); actual != "Cat | 25% | 67%" {
		t.Error(actual)
	}
}

func TestHeatMap_OutlinesBestCell(t *testing.T) {
	t.Parallel()
	for name, best := range map[string]string{"heat map of sweep": "7.308", "heat map of full sweep": "65.0%"} {
		p := parseExample(t, name)
		xs, ys := p.pathsWithStroke("text")[0].vertices()
		if label := p.findText(t, best); label.X < slices.Min(xs) || label.X > slices.Max(xs) || label.Y < slices.Min(ys) || label.Y > slices.Max(ys) {
			t.Errorf("%s: %s is outside the outline", name, best)
		}
	}
}

func TestMMDCurve_PointsAlignWithTicks(t *testing.T) {
	t.Parallel()
	p := parseSVG(t, MMDCurve(model.RunMetrics{MeanKernel: 0.5, MeanDiagonal: 1}, []model.Prototype{{MMD2: 0.1}, {MMD2: 0.001}, {MMD2: -1e-17}}, 100))
	xs, ys := p.pathsWithStroke("prototype")[1].vertices() // the first is in the legend
	for i, tick := range []string{"0.1", "0.001", "0"} {
		const baseline = 4 // offset below the vertical center of a text line
		if x, y := p.findText(t, strconv.Itoa(i+1)).X, p.findText(t, tick).Y-baseline; xs[i] != x || math.Abs(ys[i]-y) > 1 {
			t.Errorf("point %d is at %v, %v, and its ticks at %v, %v", i+1, xs[i], ys[i], x, y)
		}
	}
}

func TestWitness_PinsAlignWithWitnessValues(t *testing.T) {
	t.Parallel()
	p := parseSVG(t, Witness(-0.04, 0.04, bellCurveCounts(20, 100), newCriticisms(0.02, -0.04, 0.02)))
	var heads []float64
	for i, pin := range p.pathsWithStroke("criticism") {
		xs, ys := pin.vertices()
		if expected := p.findText(t, []string{"0.02", "-0.04", "0.02"}[i]).X; xs[0] != expected {
			t.Errorf("criticism %d is at %v, expected %v", i, xs[0], expected)
		}
		heads = append(heads, ys[1])
	}
	if len(heads) != 3 || heads[0] == heads[2] {
		t.Errorf("expected three pins, the equal ones at different heights; got %v", heads)
	}
}

func TestWithoutOverlappingTicks_KeepsZero(t *testing.T) {
	t.Parallel()
	if actual := parseExample(t, "witness").textLine(t, "0.00"); actual != "-0.02 | 0.00 | 0.02 | 0.04" {
		t.Error(actual)
	}
}

func BenchmarkSVG(b *testing.B) {
	for _, e := range exampleFigures() {
		b.Run(e.name, func(b *testing.B) {
			for b.Loop() {
				e.build().SVG()
			}
		})
	}
}
