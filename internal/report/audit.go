package report

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
)

// The number of entries of each list on a page of the dashboard, and in an offline report.
const auditPageSize, offlineAuditPageSize = 12, 100

// AuditPage is the data of the "audit" template.
type AuditPage struct {
	repo.Audit
	RerunURL string        // the form, prefilled with these settings; "" in an offline report
	Results  *AuditResults // nil unless it is done
}

// AuditResults is the view model of an audit that is done.
type AuditResults struct {
	Lists  []auditListView // one for each check, including those that were skipped
	Export exportMenu
}

// An auditListView is one page of one of an audit's lists.
type auditListView struct {
	model.AuditCheck
	Description        string
	SQL                string
	Flagged, Unflagged auditEntriesView // Unflagged is empty except on the last page
	Pager              Pager            // over the flagged entries
	UnlistedCount      int              // flagged entries beyond the length of the list
}

// AuditPath returns the URL path of an audit's page.
func AuditPath(id int64) string { return fmt.Sprintf("/audits/%d", id) }

// DatasetAuditsPath returns the URL path of the page that lists a dataset's audits and starts one.
func DatasetAuditsPath(datasetID int64) string { return DatasetPath(datasetID) + "/audits" }

// LoadAuditResults loads the lists of an audit that is done. query has the page number of each list, under the list's name.
func (l *Loader) LoadAuditResults(ctx context.Context, a repo.Audit, query url.Values) (*AuditResults, error) {
	return l.loadAuditResults(ctx, a, query, auditPageSize)
}

func (l *Loader) loadAuditResults(ctx context.Context, a repo.Audit, query url.Values, pageSize int) (*AuditResults, error) {
	lists, err := l.Store.LoadAuditLists(ctx, a.ID)
	if err != nil {
		return nil, err
	}
	d, test, err := l.Store.LoadAuditDatasets(ctx, a)
	if err != nil {
		return nil, err
	}
	results := &AuditResults{Export: newExportMenu(export.NewAuditBundle(ctx, l.Store, d, a), "/api"+AuditPath(a.ID), "")}
	contents := buildAuditListContents(lists, *a.Metrics, d.Summary.HasImages())
	for _, check := range a.Metrics.ListChecks() {
		content := contents[check.Name]
		listedCount := slices.IndexFunc(content.entries, func(e auditEntry) bool { return !e.isFlagged })
		if listedCount < 0 {
			listedCount = len(content.entries)
		}
		list := auditListView{
			AuditCheck: check, Description: content.description,
			SQL:   fmt.Sprintf("SELECT %s, flagged\nFROM audit_%s\nWHERE audit_id = %d\nORDER BY rank", content.sqlColumns, check.Name, a.ID),
			Pager: NewPager(AuditPath(a.ID), query, string(check.Name), listedCount, pageSize),
		}
		if listedCount == a.Settings.Top { // a shorter list omits only the duplicates of outliers
			list.UnlistedCount = content.flaggedCount - listedCount
		}
		if list.Flagged, err = l.loadAuditEntries(ctx, d, test, content.entries[list.Pager.Offset():list.Pager.End()]); err != nil {
			return nil, err
		}
		if list.Pager.Page == list.Pager.PageCount {
			unflagged := content.entries[listedCount:]
			if list.Unflagged, err = l.loadAuditEntries(ctx, d, test, unflagged[:min(len(unflagged), auditPageSize)]); err != nil {
				return nil, err
			}
		}
		results.Lists = append(results.Lists, list)
	}
	return results, nil
}

// ExportAudit returns the export bundle of an audit that is done, including the HTML report.
func ExportAudit(ctx context.Context, store *repo.Store, id int64) (export.Bundle, error) {
	a, err := store.DoneAuditByID(ctx, id)
	if err != nil {
		return export.Bundle{}, err
	}
	d, err := store.DatasetByID(ctx, a.Dataset.ID)
	if err != nil {
		return export.Bundle{}, err
	}
	return export.NewAuditBundle(ctx, store, d, a).WithReport(func(w io.Writer) error {
		results, err := (&Loader{Store: store}).loadAuditResults(ctx, a, url.Values{}, offlineAuditPageSize)
		if err != nil {
			return err
		}
		return writeOfflinePage(w, "audit", AuditPage{Audit: a, Results: results})
	}), nil
}
