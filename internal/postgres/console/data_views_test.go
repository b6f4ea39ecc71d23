package console

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestQuery_ReadsDatasetsImportedBeforeAndAfterOpen(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	store, err := repo.Open(t.Context(), ownerURL)
	requireNoError(t, err)
	defer store.Close()
	repotest.ImportDataset(t, store, "earlier", repotest.NewTable(5, 1))
	c := openConsole(t, ownerURL, "")
	repotest.ImportDataset(t, store, "runs", repotest.NewTable(7, 1))

	result, err := c.Query(t.Context(), "SELECT concat((SELECT count(x0) FROM earlier), (SELECT count(key) FROM data.runs), (SELECT count(*) FROM runs))", PageLimits)
	requireNoError(t, err)
	assertEqual(t, result.Rows[0][0].Text, "570")
	views, err := c.Views(t.Context())
	requireNoError(t, err)
	assertEqual(t, views[len(views)-1].Name, "data.runs")
}
