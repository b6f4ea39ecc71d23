package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type auditsCommand struct {
	ID    *int64 `arg:"" optional:"" name:"audit" help:"The id of one audit to print in full."`
	Limit int    `short:"n" default:"50" help:"Maximum number of audits to list."`
	JSON  bool   `help:"Print a line of JSON for each audit."`
}

func (c *auditsCommand) Validate() error {
	if c.Limit < 1 {
		return errors.New("--limit must be at least 1")
	}
	return nil
}

func (c *auditsCommand) Run(cc *commandContext) error {
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	if c.ID != nil {
		detail, err := cc.loadAudit(*c.ID)
		if err != nil {
			return err
		}
		return cc.printAudit(detail, c.JSON)
	}
	audits, err := store.ListAudits(cc.ctx, 0, 0, c.Limit)
	switch {
	case err != nil:
		return err
	case len(audits) == 0:
		cc.printNotice("No audits were found. Start one with mmdcritic audit DATA.")
	case c.JSON:
		return cc.printJSON(slice.Map(audits, apitypes.NewAudit)...)
	default:
		cc.printTable(buildAuditTable(audits))
	}
	return nil
}

func buildAuditTable(audits []repo.Audit) *textTable {
	checkColumns := slice.Map(model.AuditMetrics{}.ListChecks(), func(c model.AuditCheck) tableColumn { return numericColumn(strings.ToLower(c.Title)) })
	t := newTextTable(slices.Concat(
		[]tableColumn{numericColumn("audit"), textColumn("dataset"), textColumn("test data"), textColumn("status")}, checkColumns, []tableColumn{textColumn("created")})...)
	for _, a := range audits {
		counts := make([]string, len(checkColumns))
		if a.Metrics != nil {
			counts = slice.Map(a.Metrics.ListChecks(), func(c model.AuditCheck) string {
				if !c.IsChecked {
					return ""
				}
				return format.Count(c.FlaggedCount)
			})
		}
		t.addRow(slices.Concat(
			[]string{strconv.FormatInt(a.ID, 10), truncateCell(a.Dataset.Name), truncateCell(a.Test.Name), string(a.Status)}, counts, []string{format.Ago(a.CreatedAt)})...)
	}
	return t.withoutEmptyColumns()
}

func (cc *commandContext) loadAudit(id int64) (service.AuditDetail, error) {
	a, err := cc.openedStore.AuditByID(cc.ctx, id)
	if err != nil {
		return service.AuditDetail{}, err
	}
	return service.New(cc.openedStore, nil).LoadAuditDetail(cc.ctx, a)
}
