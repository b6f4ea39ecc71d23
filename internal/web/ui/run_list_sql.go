package ui

import (
	"fmt"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// buildRunsSQL returns the SQL console query that is equivalent to q.
func buildRunsSQL(q repo.RunQuery) string {
	var conditions []string
	where := func(isSet bool, condition string, value any) {
		if isSet {
			conditions = append(conditions, fmt.Sprintf(condition, value))
		}
	}
	where(q.DatasetID != 0, "dataset_id = %d", q.DatasetID)
	where(q.SweepID != 0, "sweep_id = %d", q.SweepID)
	where(q.Kernel != "", "kernel = '%s'", q.Kernel)
	where(q.Method != "", "method = '%s'", q.Method)
	where(q.Scope != "", "local = %t", q.Scope == model.Local)
	where(q.Scope != "", "per_label = %t", q.Scope == model.PerLabel)
	where(q.CriticismRule != "", "criticism_rule = '%s'", q.CriticismRule)
	where(q.Status != "", "status = '%s'", q.Status)
	where(q.MinGamma != 0, "gamma >= %g", q.MinGamma)
	where(q.MaxGamma != 0, "gamma <= %g", q.MaxGamma)
	where(!q.Since.IsZero(), "created_at >= '%s'", q.Since.Format(time.RFC3339))
	where(!q.Before.IsZero(), "created_at < '%s'", q.Before.Format(time.RFC3339))
	where(q.Text != "", "strpos(lower(concat_ws(chr(10), name, note, dataset)), lower('%s')) > 0", strings.ReplaceAll(q.Text, "'", "''"))

	sql := "SELECT id, name, dataset, status, method, kernel, gamma, prototype_count, criticism_count,\n  coverage, accuracy, mmd2, seconds, created_at\nFROM runs"
	if conditions != nil {
		sql += "\nWHERE " + strings.Join(conditions, "\n  AND ")
	}
	column, direction := string(q.Sort), "DESC NULLS LAST"
	switch q.Sort {
	case "", repo.SortByCreated:
		column = "sweep_id"
	case repo.SortByPrototypes, repo.SortByCriticisms:
		column = strings.TrimSuffix(column, "s") + "_count"
	}
	if q.Ascending {
		direction = "ASC"
	}
	return fmt.Sprintf("%s\nORDER BY %s %s, id", sql, column, direction)
}
