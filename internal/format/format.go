// Package format formats numbers, sizes and times for display, identically in web pages and in the terminal.
package format

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Count formats n with thousands separators.
func Count(n int) string { return humanize.Comma(int64(n)) }

// RoundedCount rounds v to an integer and formats it as Count does.
func RoundedCount(v float64) string { return Count(int(math.Round(v))) }

// Plural formats n followed by noun, with s (or es, after ch) appended unless n is 1.
func Plural(n int, noun string) string {
	if strings.HasSuffix(noun, "ch") {
		return english.Plural(n, noun, noun+"es")
	}
	return english.Plural(n, noun, noun+"s")
}

// PValue formats a p-value with three significant digits. Below 1e-9 it gives only that bound, since the digits are approximate.
func PValue(p float64) string {
	if p < 1e-9 {
		return "< 1e-9"
	}
	return fmt.Sprintf("%.3g", p)
}

// Effect formats an effect size, which is from 0 to 1.
func Effect(effect float64) string { return fmt.Sprintf("%.3f", effect) }

// Number formats a score with four significant digits, keeping trailing zeros so that a column aligns.
func Number(v float64) string {
	if v == 0 {
		return "0"
	}
	return strings.TrimSuffix(fmt.Sprintf("%#.4g", v), ".")
}

// Value formats a dataset value with six significant digits or four decimals, whichever is more precise.
func Value(v float64) string {
	if magnitude := math.Abs(v); magnitude < 100 || magnitude >= 1e16 {
		return strconv.FormatFloat(v, 'g', 6, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 4, 64), "0"), ".")
}

// Percent formats a fraction of 1 as a percentage. A positive fraction is never rounded to 0.
func Percent(fraction float64) string {
	if fraction > 0 && fraction < 0.0005 {
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*fraction)
}

// Size formats a byte count with three significant digits. humanize.IBytes has two, and writes "B" for bytes.
func Size(bytes int64) string {
	amount, units := float64(bytes), []string{"bytes", "KiB", "MiB", "GiB", "TiB"}
	for ; amount >= 999.5 && len(units) > 1; units = units[1:] {
		amount /= 1024
	}
	return fmt.Sprintf("%.3g %s", amount, units[0])
}

// Duration formats d in milliseconds, seconds, minutes or hours, depending on its magnitude.
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", max(1, d.Milliseconds()))
	case d < 90*time.Second:
		return fmt.Sprintf("%.2g s", d.Seconds())
	case d < 90*time.Minute:
		return fmt.Sprintf("%.0f min", d.Minutes())
	default:
		return fmt.Sprintf("%.1f h", d.Hours())
	}
}

// Ago formats the time since t, or the date of t if that is at least a day. A future t, from clock skew, is "just now".
func Ago(t time.Time) string {
	switch age := time.Since(t); {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return fmt.Sprintf("%d min ago", int(age.Minutes()))
	case age < 24*time.Hour:
		return fmt.Sprintf("%d h ago", int(age.Hours()))
	default:
		return t.Format("2 Jan 2006")
	}
}
