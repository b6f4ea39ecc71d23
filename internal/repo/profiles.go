package repo

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SaveProfiles stores the profiles of a run that was saved without them. It does nothing if the run has them, or was deleted.
func (s *Store) SaveProfiles(ctx context.Context, runID int64, profiles model.Profiles) (err error) {
	defer wrapError(&err, "save profiles of run %d", runID)
	return insertProfiles(ctx, s.queries, runID, profiles)
}

func insertProfiles(ctx context.Context, q *query.Queries, runID int64, profiles model.Profiles) error {
	record := query.InsertProfilesParams{RunID: runID, RowIndexes: slices.Sorted(maps.Keys(profiles))}
	for _, row := range record.RowIndexes {
		columns, err := json.Marshal(append(model.Profile{}, mapProfileText(profiles[row], escape)...))
		if err != nil {
			return err
		}
		record.Summaries, record.Columns = append(record.Summaries, escape(profiles[row].Summarize())), append(record.Columns, columns)
	}
	return q.InsertProfiles(ctx, record)
}

// LoadProfiles returns a run's profiles. They are empty for a run that was saved without them.
func (s *Store) LoadProfiles(ctx context.Context, runID int64) (_ model.Profiles, err error) {
	defer wrapError(&err, "load profiles of run %d", runID)
	records, err := s.queries.ListProfiles(ctx, runID)
	profiles := model.Profiles{}
	for _, record := range records {
		var profile model.Profile
		if err := json.Unmarshal(record.Columns, &profile); err != nil {
			return nil, err
		}
		profiles[record.RowIndex] = mapProfileText(profile, unescape)
	}
	return profiles, err
}

// mapProfileText returns a copy of profile with convert applied to its column names and levels.
func mapProfileText(profile model.Profile, convert func(string) string) model.Profile {
	return slice.Map(profile, func(c model.ColumnProfile) model.ColumnProfile {
		c.Name, c.Levels = convert(c.Name), slice.Map(c.Levels, func(l model.LevelProfile) model.LevelProfile {
			l.Level = convert(l.Level)
			return l
		})
		return c
	})
}
