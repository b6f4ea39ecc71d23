package figure

import (
	"sort"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

func (l *layoutCanvas) textStyle(color themeColor, align text.XAlignment) text.Style {
	return text.Style{
		Color: color, XAlign: align, YAlign: text.YCenter, Handler: l.textHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: fontSize},
	}
}

// drawText draws one line of text, vertically centered on y.
func (l *layoutCanvas) drawText(style text.Style, x, y vg.Length, line string) {
	// gonum/plot draws text too low by its descent, and compensates only in its own axes.
	l.FillText(style, vg.Point{X: x, Y: y + style.FontExtents().Descent}, line)
}

// smallTextStyle returns the text style for captions and table cells.
func (l *layoutCanvas) smallTextStyle(color themeColor, align text.XAlignment) text.Style {
	style := l.textStyle(color, align)
	style.Font.Size = smallFontSize
	return style
}

// baselineOffset returns the distance from the anchor up to the baseline at which text.Plain would draw line.
func baselineOffset(style text.Style, line string) vg.Length {
	return style.Height(line)*vg.Length(style.YAlign) - style.FontExtents().Ascent + style.Font.Size
}

// maxTextWidth returns the width of the widest line.
func maxTextWidth(style text.Style, lines ...string) (w vg.Length) {
	for _, line := range lines {
		w = max(w, style.Width(line))
	}
	return w
}

// shrinkToFit returns style with its font size reduced, if necessary, so that no line is wider than availableWidth.
func shrinkToFit(style text.Style, availableWidth vg.Length, lines ...string) text.Style {
	style.Font.Size *= min(1, availableWidth/maxTextWidth(style, lines...))
	return style
}

// truncateMiddle converts a user's label to one printable line no wider than availableWidth. It replaces the middle with an
// ellipsis, because long labels often differ only at one end.
func truncateMiddle(style text.Style, label string, availableWidth vg.Length) string {
	const maxRunesPerEnd = 64 // more than can fit
	runes := []rune(strings.Join(strings.Fields(label), " "))
	if len(runes) > 2*maxRunesPerEnd {
		runes = append(append(runes[:maxRunesPerEnd], '…'), runes[len(runes)-maxRunesPerEnd:]...)
	}
	for i, r := range runes {
		if unicode.IsControl(r) {
			runes[i] = unicode.ReplacementChar
		}
	}
	if label = string(runes); style.Width(label) <= availableWidth {
		return label
	}
	var graphemes []string
	for clusters := uniseg.NewGraphemes(label); clusters.Next(); {
		graphemes = append(graphemes, clusters.Str())
	}
	truncateTo := func(n int) string {
		return strings.Join(graphemes[:n-n/2], "") + "…" + strings.Join(graphemes[len(graphemes)-n/2:], "")
	}
	return truncateTo(sort.Search(len(graphemes), func(n int) bool { return style.Width(truncateTo(n+1)) > availableWidth }))
}

// formatPercent formats a fraction as a whole percentage. Only exactly 0 and 1 are shown as 0% and 100%.
func formatPercent(fraction float64) string {
	switch {
	case fraction > 0 && fraction < 0.01:
		return "<1%"
	case fraction > 0.99 && fraction < 1:
		return ">99%"
	}
	return strconv.FormatFloat(100*fraction, 'f', 0, 64) + "%"
}

var exponentShortener = strings.NewReplacer("e-0", "e-", "e+0", "e", "e+", "e")

// formatNumber formats v compactly, with at most the given number of significant digits.
func formatNumber(v float64, digits int) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', digits-1, 64), 64) // FormatFloat's output always parses
	return exponentShortener.Replace(strconv.FormatFloat(rounded, 'g', -1, 64))
}
