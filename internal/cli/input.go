package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/config"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A datasetInput holds the rows of a command's dataset, and their database record if they are stored.
type datasetInput struct {
	rows    *dataset.Dataset
	summary dataset.Summary
	naming  repo.ImportNames
	stored  *repo.Dataset

	subsetRows []int // set by applySubset, which also changes the roles in the other fields; nil for all rows
}

// resolveInput reads the source that data names, or else loads the stored dataset with that name.
func (cc *commandContext) resolveInput(data string, flags readFlags, noStore bool) (datasetInput, error) {
	if flags.mayBeStored(data, noStore) {
		in, err := cc.loadStoredInput(data, flags)
		_, statErr := os.Stat(data)
		if err == nil && statErr == nil {
			cc.printNotice(fmt.Sprintf("Using the stored dataset %q. To read the directory's current contents, give %q.", data, "./"+data))
		}
		if !errors.Is(err, repo.ErrNotFound) {
			return in, err
		}
		if statErr != nil {
			return datasetInput{}, fmt.Errorf("there is no file or stored dataset called %q: check the path, or see mmdcritic datasets", data)
		}
	}
	rows, naming, err := flags.readDataset(cc, data)
	if err != nil {
		return datasetInput{}, err
	}
	return datasetInput{rows: rows, summary: rows.Summarize(), naming: naming}, nil
}

func (f readFlags) mayBeStored(data string, noStore bool) bool {
	info, err := os.Stat(data)
	switch {
	case !f.isPath(data):
		return false
	case err != nil:
		// With --no-store, a name that looks like a mistyped path must not start a database.
		return !noStore || !strings.ContainsAny(data, `./\`)
	default:
		// An imported directory gives its name to the dataset, so the name is ambiguous.
		return info.IsDir() && !noStore && !f.hasReadOptions()
	}
}

func (cc *commandContext) loadStoredInput(data string, flags readFlags) (datasetInput, error) {
	store, err := cc.openStore()
	if err != nil {
		return datasetInput{}, err
	}
	stored, err := store.DatasetByName(cc.ctx, data)
	if err != nil {
		return datasetInput{}, err
	}
	if flags.withoutAcceptedRoles().hasReadOptions() {
		return datasetInput{}, fmt.Errorf("%q is a stored dataset, so the flags for reading a file do not apply: omit them, or give the file", data)
	}
	if err := checkMemory(model.Cost{Memory: stored.Bytes}); err != nil {
		return datasetInput{}, err
	}
	rows, err := store.LoadAllRows(cc.ctx, stored)
	return datasetInput{rows: rows, summary: stored.Summary, naming: repo.ImportNames{Default: stored.Name}, stored: &stored}, err
}

func checkMemory(cost model.Cost) error {
	budget, err := config.MemoryBudget()
	return cmp.Or(err, cost.CheckBudget(budget))
}

// printReadSummary reports how a file was parsed, unless it is a plain array that needed no inference.
func (cc *commandContext) printReadSummary(in datasetInput) {
	isNotLabel := func(c dataset.ColumnSummary) bool { return c.Role != dataset.Label }
	if in.stored == nil && (in.summary.Precision == "" || in.summary.IsSampled || slices.ContainsFunc(in.summary.Columns, isNotLabel)) {
		cc.printNotice("Read " + describeShape(in.summary) + ".")
		for _, line := range describeColumns(in.summary) {
			cc.printNotice(line)
		}
	}
}

// storeInput returns the database record of in, importing it or saving its subset first if necessary.
func (cc *commandContext) storeInput(in datasetInput) (repo.Dataset, error) {
	if in.stored != nil {
		return *in.stored, cc.openedStore.SaveSubset(cc.ctx, in.stored.ID, dataset.Subset{Rows: in.subsetRows, Summary: in.stored.Summary})
	}
	return cc.importDataset(in.rows, in.naming)
}
