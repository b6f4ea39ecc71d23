package web

import (
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// ParseRunQuery parses the filters and sort order that the run list page and the API share.
func (f *FieldParser) ParseRunQuery() repo.RunQuery {
	q := repo.RunQuery{
		DatasetID: int64(f.ParseInt("dataset")), SweepID: int64(f.ParseInt("sweep")),
		Kernel: f.ParseChoice("kernel", kernel.Families), Method: f.ParseChoice("method", model.Methods), Status: f.ParseChoice("status", model.Statuses),
		Scope: f.ParseChoice("scope", model.Scopes), CriticismRule: f.ParseChoice("criticism_rule", model.CriticismRules),
		MinGamma: f.parsePositiveFloat("min_gamma"), MaxGamma: f.parsePositiveFloat("max_gamma"),
		Since: f.parseDate("since"), Text: strings.TrimSpace(f.values.Get("q")),
		Sort: f.ParseChoice("sort", repo.RunSortKeys), Ascending: f.ParseChoice("order", []string{"asc", "desc"}) == "asc",
	}
	if until := f.parseDate("until"); !until.IsZero() {
		q.Before = until.AddDate(0, 0, 1)
	}
	return q
}

// DefaultPageSize is the number of runs or two-sample tests on one page of a list.
const DefaultPageSize = 50
