package mmdcritic

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An UncoveredGroup is a group of rows that are far from every prototype, and separate from the rows around them.
type UncoveredGroup struct {
	Row              int     // index in the matrix of the member that represents the group
	Label            string  // of that member; "" without Options.Labels
	Members          []int   // indexes in the matrix, nearest to Row first
	NearestPrototype int     // index in the matrix of the prototype nearest to Row
	Distance         float64 // Euclidean, to that prototype, after scaling
	Profile          Profile
}

// A Profile compares the members of a prototype or of an uncovered group with all rows. The matrix's columns are named x0, x1 and
// so on. They are omitted if there are more than 100, or if the rows are images.
type Profile struct {
	Summary string // a sentence on what most sets the members apart; "" if Columns is empty
	Columns []ColumnProfile
}

// A ColumnProfile describes one column of the matrix, or the labels.
type ColumnProfile struct {
	Name                     string
	Mean, Total, OverallMean float64      // of the unscaled, non-missing values; 0 for class labels
	Levels                   []LevelShare // the three most frequent class labels; nil for numbers
	Effect                   float64      // the difference from all rows, in their standard deviations
	Rank                     int          // from 1 to 3 for the columns in Summary, and otherwise 0
}

// A LevelShare is a label's share of a group, and of all rows.
type LevelShare struct {
	Level               string
	Share, OverallShare float64
}

func newUncoveredGroups(r *model.RunResult) []UncoveredGroup {
	return slice.Map(r.Uncovered, func(g model.UncoveredGroup) UncoveredGroup {
		return UncoveredGroup{
			Row: g.Row, Label: g.Label, Members: slice.Map(g.MemberRows, func(row int32) int { return int(row) }),
			NearestPrototype: g.Nearest, Distance: g.Distance, Profile: newProfile(r.Profiles[g.Row]),
		}
	})
}

func newProfile(p model.Profile) Profile {
	return Profile{Summary: p.Summarize(), Columns: slice.Map(p, func(c model.ColumnProfile) ColumnProfile {
		column := ColumnProfile{Name: c.Name, Effect: c.Effect, Rank: c.Rank}
		if n := c.Numbers; n != nil {
			column.Mean, column.Total, column.OverallMean = n.Mean, n.Total, n.OverallMean
		}
		column.Levels = slice.Map(c.Levels, func(l model.LevelProfile) LevelShare { return LevelShare{l.Level, l.Share, l.OverallShare} })
		return column
	})}
}
