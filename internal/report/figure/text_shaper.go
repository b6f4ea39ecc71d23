package figure

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// embeddedFontName is the font compiled into the program. It covers Latin, Greek and Cyrillic.
const embeddedFontName = "LiberationSans"

// A textShaper is the text.Handler for PNG and PDF. A line that the embedded font can draw one glyph per character remains
// text. Any other line is shaped with the system fonts and drawn as outlines.
type textShaper struct {
	text.Plain
	fonts func() *fontscan.FontMap
}

func newTextShaper() textShaper {
	return textShaper{text.Plain{Fonts: font.DefaultCache}, sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("")                                                                      // on failure, replaceMissingGlyphs writes code points
		_ = fonts.AddFont(bytes.NewReader(liberationsansregular.TTF), embeddedFontName, embeddedFontName) // the embedded font is valid
		fonts.SetQuery(fontscan.Query{Families: []string{embeddedFontName, fontscan.SansSerif}})
		return fonts
	})}
}

func (t textShaper) Box(line string, f font.Font) (w, height, depth vg.Length) {
	w, height, depth = t.Plain.Box(line, f)
	if !t.isSimpleText(line, f) {
		w = totalAdvance(t.shape(line)) * f.Size / shapingSize
	}
	return w, height, depth
}

func (t textShaper) Draw(c vg.Canvas, line string, style text.Style, position vg.Point) {
	if t.isSimpleText(line, style.Font) {
		t.Plain.Draw(c, line, style, position)
		return
	}
	runs, scale := t.shape(line), style.Font.Size/shapingSize
	position = position.Add(vg.Point{X: vg.Length(style.XAlign) * totalAdvance(runs) * scale, Y: baselineOffset(style, line)})
	c.SetColor(style.Color)
	for _, run := range runs {
		for _, glyph := range run.Glyphs {
			if outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID); len(outline.Segments) > 0 {
				origin := position.Add(vg.Point{X: fixedToLength(glyph.XOffset), Y: fixedToLength(glyph.YOffset)}.Scale(scale))
				c.Fill(glyphPath(outline.Segments, origin, style.Font.Size/vg.Length(run.Face.Upem())))
			}
			position.X += fixedToLength(glyph.Advance) * scale
		}
	}
}

// isSimpleText reports whether the embedded font has every character of line, and none needs joining, reordering or combining.
func (t textShaper) isSimpleText(line string, f font.Font) bool {
	face := t.Fonts.Lookup(f, f.Size).Face
	return !strings.ContainsFunc(line, func(r rune) bool {
		if r < unicode.MaxASCII {
			return false
		}
		glyph, _ := face.GlyphIndex(nil, r) // 0 on error
		return glyph == 0 || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) || !unicode.IsGraphic(r)
	})
}

// shapingSize is the font size at which lines are shaped. It is large because the shaper rounds its results.
const shapingSize = 256

// shape returns the glyph runs of line in visual order, from left to right.
func (t textShaper) shape(line string) []shaping.Output {
	runes, direction := t.replaceMissingGlyphs(line), textDirection(line)
	var (
		segmenter shaping.Segmenter
		shaper    shaping.HarfbuzzShaper
		wrapper   shaping.LineWrapper // reorders bidirectional runs
		runs      []shaping.Output
	)
	for _, part := range segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Direction: direction, Size: fixed.I(shapingSize)}, t.fonts()) {
		runs = append(runs, shaper.Shape(part))
	}
	lines, _ := wrapper.WrapParagraph(shaping.WrapConfig{Direction: direction}, math.MaxInt32>>7, runes, shaping.NewSliceIterator(runs))
	return slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
}

// textDirection returns the direction of the first letter of line.
func textDirection(line string) di.Direction {
	first := strings.TrimLeftFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
	if letter, _ := bidi.LookupString(first + " "); letter.Class() == bidi.R || letter.Class() == bidi.AL {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// replaceMissingGlyphs replaces each character that no available font can draw with its code point in brackets. Otherwise all
// such labels would be drawn as identical boxes.
func (t textShaper) replaceMissingGlyphs(line string) (runes []rune) {
	for _, r := range line {
		t.fonts().SetScript(language.LookupScript(r))
		face := t.fonts().ResolveFace(r)
		glyph, hasGlyph := face.NominalGlyph(r)
		if hasGlyph {
			_, hasGlyph = face.GlyphDataOutline(glyph)
		}
		if hasGlyph || unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			runes = append(runes, r)
		} else {
			runes = append(runes, []rune(fmt.Sprintf("[%X]", r))...)
		}
	}
	return runes
}

func totalAdvance(runs []shaping.Output) (w vg.Length) {
	for _, run := range runs {
		w += fixedToLength(run.Advance)
	}
	return w
}

func fixedToLength(v fixed.Int26_6) vg.Length { return vg.Length(v) / 64 }

// glyphPath converts a glyph outline to a path of lines and cubic curves.
func glyphPath(outline []opentype.Segment, origin vg.Point, scale vg.Length) (path vg.Path) {
	for _, segment := range outline {
		argPoint := func(i int) vg.Point {
			return origin.Add(vg.Point{X: vg.Length(segment.Args[i].X), Y: vg.Length(segment.Args[i].Y)}.Scale(scale))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.Move(argPoint(0))
		case opentype.SegmentOpLineTo:
			path.Line(argPoint(0))
		case opentype.SegmentOpQuadTo:
			control := func(end vg.Point) vg.Point { return end.Add(argPoint(0).Sub(end).Scale(2.0 / 3)) }
			path.CubeTo(control(path[len(path)-1].Pos), control(argPoint(1)), argPoint(1))
		case opentype.SegmentOpCubeTo:
			path.CubeTo(argPoint(0), argPoint(1), argPoint(2))
		}
	}
	return path
}
