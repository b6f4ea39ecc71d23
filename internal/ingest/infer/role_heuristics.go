package infer

import (
	"regexp"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var (
	keyNamePattern       = raw.LazyRegexp(`(?i:(^|[ _.-])(id|uuid|guid)$|^id[ _.-])|[a-z](Id|ID)$`)
	counterNamePattern   = raw.LazyRegexp(`(?i)^(index(_\d+)?|idx|row|rownames|row[ _]?(num|number)|#|no\.|unnamed: \d+(\.\d+)?)$`)
	dateNamePattern      = raw.LazyRegexp(`(?i:(^|[ _.-])date($|[ _.-]))|[a-z]Date$`)
	timestampNamePattern = raw.LazyRegexp(`(?i:time_?stamp|datetime|(^|[ _.-])(created|updated|modified)$|[ _.-]at$|ed[ _.-]?on$)|[a-z]At$`)
	timeNamePattern      = raw.LazyRegexp(`(?i:(^|[ _.-])(time|ts|epoch)($|[ _.-]))|[a-z]Time$`) // a timestamp or a duration
	// IndexLevelPattern matches the name of an unnamed pandas index level.
	IndexLevelPattern = raw.LazyRegexp(`^__index_level_\d+__$`)

	fractionPattern = raw.LazyRegexp(`^-?\d*[.,]\d*[1-9]`)
	// numericDatePattern matches a spreadsheet serial date, 20240131, or a Unix time in milliseconds from any year.
	numericDatePattern = raw.LazyRegexp(`^([2-6]\d{4}([.,]\d+)?|(19|20)\d\d[01]\d[0-3]\d|-?\d{8,10}000)$`)
	unixTimePattern    = raw.LazyRegexp(`^1\d{9}(\d{3}){0,3}(\.0)?$`) // integer seconds to nanoseconds, from 2001 to 2033
	textDatePattern    = raw.LazyRegexp(`(?i)^(\pL+,? )?(` +
		`\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}\b|\d{4}[-/]\d\d?$|\d\d?/\d{4}$|\d{4}-\d\d-\d\dT|\d\d?:\d\d|\d{4}年|\d\d?-\pL{3}$|` +
		`(\d\d?(st|nd|rd|th)?[-. /]*)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*[-., /]*\d{2,4}\b|` +
		`\pL{3,9}\.? \d\d?(st|nd|rd|th)?,? \d{4}\b|\d\d?\.? \pL{3,9}\.? \d{4}\b)`)
)

// IsKeyName reports whether name is that of a key, such as store_id, whose numbers are identifiers and not quantities.
func IsKeyName(name string) bool { return keyNamePattern().MatchString(name) }

// IsIDName reports whether name is that of a key, a row counter or a pandas index level.
func IsIDName(name string) bool {
	return IsKeyName(name) || counterNamePattern().MatchString(name) || IndexLevelPattern().MatchString(name)
}

func isDateName(name string) bool { return dateNamePattern().MatchString(name) }

func isTimestampName(name string) bool {
	return isDateName(name) || timestampNamePattern().MatchString(name)
}

func isTimeName(name string) bool {
	return isTimestampName(name) || timeNamePattern().MatchString(name)
}

// hasNumericTimes reports whether the name and the cells of a column indicate times that are encoded as numbers.
func hasNumericTimes(name string, cells []string) bool {
	return isTimeName(name) && matchesMajority(cells, unixTimePattern()) || isTimestampName(name) && matchesMajority(cells, numericDatePattern())
}

// inferRoleFromName returns the role that the column's name suggests if its cells are consistent with it, and otherwise "".
func inferRoleFromName(name string, cells []string) dataset.Role {
	switch {
	case hasNumericTimes(name, cells):
		return dataset.Ignored
	case !IsIDName(name) || slices.ContainsFunc(cells[:min(len(cells), SampleRowCount)], fractionPattern().MatchString):
		return ""
	case CountDistinct(cells, len(cells)) == len(cells):
		return dataset.ID
	case name == raw.IndexColumnName || IndexLevelPattern().MatchString(name) || dataset.Fold(name) == "id":
		return dataset.Ignored // a joined table has duplicate identifiers
	default:
		return ""
	}
}

// inferTextRole returns Category if values repeat, and Ignored for dates, names and free text. distinctCells is cells,
// deduplicated if it has few values.
func inferTextRole(cells, distinctCells []string) dataset.Role {
	const smallLevelCount = 20
	presentCount := slice.Count(cells, func(cell string) bool { return cell != "" })
	levelCount := CountDistinct(distinctCells, raw.MaxInferredLevels)
	if presentCount < len(cells) {
		levelCount-- // the missing value is not a level
	}
	hasRepeats := levelCount <= smallLevelCount && 10*levelCount <= 9*presentCount || 2*levelCount <= presentCount
	if !hasRepeats || levelCount >= raw.MaxInferredLevels || matchesMajority(cells, textDatePattern()) {
		return dataset.Ignored
	}
	return dataset.Category
}

// matchesMajority reports whether pattern matches most of the first SampleRowCount non-empty cells.
func matchesMajority(cells []string, pattern *regexp.Regexp) bool {
	presentCount, matchCount := 0, 0
	for _, cell := range cells {
		if cell == "" {
			continue
		}
		if pattern.MatchString(cell) {
			matchCount++
		}
		if presentCount++; presentCount == SampleRowCount {
			break
		}
	}
	return 2*matchCount > presentCount
}

// CountDistinct counts the distinct case-folded cells. It stops once the count exceeds limit.
func CountDistinct(cells []string, limit int) int {
	seen := make(map[string]bool, min(limit, len(cells)))
	for _, cell := range cells {
		if seen[dataset.Fold(cell)] = true; len(seen) > limit {
			break
		}
	}
	return len(seen)
}

// LocatorNamePattern matches the names of key columns that are plurals or file paths, as is usual in an .npz archive.
var LocatorNamePattern = raw.LazyRegexp(`(?i)^((\w+_)?(ids|keys?|paths?|files?|file_?(name|path)s?)|names)$`)

// IsJoinKeyName reports whether name suggests a column that identifies rows across files.
func IsJoinKeyName(name string) bool { return IsIDName(name) || LocatorNamePattern().MatchString(name) }

// The conventional names of the data array and the label array in an .npz archive, alone or as part of a name such as x_train.
var (
	DataArrayNames = []string{"x", "data", "images", "image", "imgs", "features", "embeddings", "inputs"}
	LabelNames     = []string{"y", "label", "labels", "target", "targets"}
)

// IsLabelName reports whether name is a conventional name for labels.
func IsLabelName(name string) bool {
	return slices.Contains(LabelNames, dataset.Fold(name)) || dataset.Fold(name) == "class"
}
