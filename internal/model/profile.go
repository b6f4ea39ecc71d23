package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Profiles holds the Profile of each prototype and uncovered group, by the row that represents it.
type Profiles map[int]Profile

// A Profile describes the members of a prototype or of an uncovered group. It is in the order of the dataset's columns, and is
// empty if there are no members or no columns to describe.
type Profile []ColumnProfile

// A ColumnProfile compares one column of a group with the same column of all the run's rows. It has either Numbers or Levels.
// Its JSON is also its stored form, which the views profile_columns and profile_levels read.
type ColumnProfile struct {
	Name    string         `json:"name"`
	Numbers *NumberProfile `json:",embed"`
	Levels  []LevelProfile `json:"levels,omitzero"` // the most frequent, in descending order

	// Effect is the difference of the means, or of DistinctiveLevel's shares, in standard deviations of all rows.
	Effect float64 `json:"effect"`
	// Rank orders the columns that most set the group apart, from 1. It is 0 for the others.
	Rank int `json:"rank,omitzero"`
}

// A NumberProfile summarizes the non-missing values of a numeric column.
type NumberProfile struct {
	Mean         float64 `json:"mean"`
	Total        float64 `json:"total"`
	OverallMean  float64 `json:"overall_mean"`
	MissingCount int     `json:"missing"`
}

// A LevelProfile is a level's share of a group, and of all rows.
type LevelProfile struct {
	Level         string  `json:"level"` // "" for the missing value
	Share         float64 `json:"share"`
	OverallShare  float64 `json:"overall_share"`
	IsDistinctive bool    `json:"distinctive,omitzero"` // the column's Effect is that of this level
}

// FormatLevel returns the level for display.
func (l LevelProfile) FormatLevel() string { return cmp.Or(truncateName(l.Level), "missing") }

// FormatMean returns Mean, with enough digits to distinguish it from OverallMean.
func (n NumberProfile) FormatMean() string { return n.format(n.Mean) }

// FormatOverallMean returns OverallMean, as FormatMean does.
func (n NumberProfile) FormatOverallMean() string { return n.format(n.OverallMean) }

// FormatTotal returns Total for display.
func (n NumberProfile) FormatTotal() string { return format.Measurement(n.Total, 0) }

func (n NumberProfile) format(mean float64) string {
	const minRelativeDifference = 1e-5
	return format.Measurement(mean, max(n.Mean-n.OverallMean, n.OverallMean-n.Mean, minRelativeDifference*max(mean, -mean)))
}

// ListDistinctive returns the columns that most set the group apart, by rank.
func (p Profile) ListDistinctive() []ColumnProfile {
	ranked := slice.Filter(p, func(c ColumnProfile) bool { return c.Rank > 0 })
	slices.SortFunc(ranked, func(a, b ColumnProfile) int { return cmp.Compare(a.Rank, b.Rank) })
	return ranked
}

// Summarize returns a sentence on what most sets the group apart, or "" if the profile is empty.
func (p Profile) Summarize() string {
	clauses := slice.Map(p.ListDistinctive(), ColumnProfile.describe)
	switch {
	case len(p) == 0:
		return ""
	case len(clauses) == 0:
		return "No column sets them apart."
	case len(clauses) > 1:
		last := len(clauses) - 1
		clauses = []string{strings.Join(clauses[:last], ", "), clauses[last]}
	}
	return "They have " + strings.Join(clauses, " and ") + "."
}

func (c ColumnProfile) describe() string {
	name := truncateName(c.Name)
	if c.Numbers == nil {
		level := c.Levels[slices.IndexFunc(c.Levels, func(l LevelProfile) bool { return l.IsDistinctive })]
		return fmt.Sprintf("%s %s (%s vs %s overall)", name, level.FormatLevel(), format.Percent(level.Share), format.Percent(level.OverallShare))
	}
	direction := "higher"
	if c.Effect < 0 {
		direction = "lower"
	}
	return fmt.Sprintf("%s %s (mean %s vs %s overall)", direction, name, c.Numbers.FormatMean(), c.Numbers.FormatOverallMean())
}

// truncateName shortens a column name or a level to fit in a sentence.
func truncateName(name string) string {
	if prefix := fmt.Sprintf("%.40s", name); len(prefix) < len(name) {
		return prefix + "…"
	}
	return name
}
