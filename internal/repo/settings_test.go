package repo_test

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestCreateSweep_RoundTripsEverySetting(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	stored := repotest.ImportDataset(t, store, "table", modeltest.Dataset())
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		sweep, _ := repotest.CreateSweep(t, store, repo.SweepSubmission{Dataset: stored, Settings: []model.Settings{c.Settings}})
		if run, err := store.RunByID(t.Context(), sweep.RunIDs[0]); err != nil || run.Settings != c.Settings {
			t.Errorf("loaded %+v with error %v, expected %+v", run.Settings, err, c.Settings)
		}
	})
}
