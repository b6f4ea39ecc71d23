// Package infer infers what a file does not declare: the header and footer, the decimal mark, column types and roles,
// the embedding column, and labels from directory names.
package infer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Roles assigns each column of d its role: the one that opts requests, or else the one inferred from its name and cells.
func Roles(ctx context.Context, d *raw.Table, opts raw.Options) error {
	switch {
	case d.RowCount == 0:
		return errors.New("the data has no rows: export it again")
	case opts.Array != "" && !d.UsedArrayOption:
		return errors.New("--array selects an array of an .npz or a column of lists, and this file has neither: omit --array")
	case opts.Sheet != "" && !d.UsedSheetOption:
		return errors.New("--sheet selects a sheet of an .xlsx, and this file is not one: omit --sheet")
	}
	requests := opts.RoleRequests()
	if err := checkRequestedColumns(d, opts); err != nil {
		return err
	}
	levelCounts, trainingRole := make([]int, len(d.Columns)), NewTrainingRoleLookup(opts)
	if err := raw.RunParallel(ctx, len(d.Columns), func(i int) (err error) {
		c := ColumnInferrer{Column: &d.Columns[i], Table: d, Decimal: opts.Decimal, training: opts.Training}
		c.ClearMissingCodes(opts.Missing, raw.ParseAnyNumber)
		c.inheritRole(trainingRole(c.Name))
		c.Role = cmp.Or(requests[dataset.Fold(c.Name)].Role, c.Role)
		levelCounts[i], err = c.inferRole()
		if roleErr, ok := errors.AsType[*raw.RoleError](err); ok && roleErr.NonNumericValue != "" && opts.AllowTypeChange && trainingRole(c.Name) == dataset.Feature {
			c.Role, err = dataset.Ignored, nil
		}
		if err == nil && c.Role == dataset.Ignored && mayHoldPredictions(opts, c.Name) {
			return c.NormalizeNumbers()
		}
		return cmp.Or(err, c.checkFinite())
	}); err != nil {
		return err
	}
	reportDeclaredTypes(d, opts)
	return cmp.Or(enforceUniqueRole(d, dataset.Label, requests), enforceUniqueRole(d, dataset.ID, requests), checkOneHotSize(d, levelCounts, opts.Budget))
}

func checkRequestedColumns(d *raw.Table, opts raw.Options) error {
	if opts.AllowAbsentIgnore {
		opts.Ignore = nil
	}
	var names []string
	unknown := opts.RoleRequests()
	for _, c := range d.Columns {
		names = append(names, c.Name)
		delete(unknown, dataset.Fold(c.Name))
	}
	if len(unknown) == 0 {
		return nil
	}
	name := unknown[slices.Min(slices.Collect(maps.Keys(unknown)))].Name
	if names == nil {
		return fmt.Errorf("there is no column %q, since an array has no names: omit the option, or pass labels with --labels", name)
	}
	return fmt.Errorf("there is no column %q: use one of %s", name, raw.QuoteList(names))
}

// enforceUniqueRole keeps role on one column, and ignores the other columns for which it was inferred. Two requests for it are an
// error.
func enforceUniqueRole(d *raw.Table, role dataset.Role, requests map[string]raw.RoleRequest) error {
	var requested, inferred []*dataset.Column
	for i, c := range d.Columns {
		if requests[dataset.Fold(c.Name)].Role == role {
			requested = append(requested, &d.Columns[i])
		} else if c.Role == role {
			inferred = append(inferred, &d.Columns[i])
		}
	}
	if len(requested) > 1 {
		return fmt.Errorf("columns %q and %q are both the %s: choose one", requested[0].Name, requested[1].Name, role)
	}
	// Any other identifier takes precedence over a row number.
	if len(inferred) > 1 && inferred[0].Name == raw.IndexColumnName {
		inferred[0], inferred[1] = inferred[1], inferred[0]
	}
	// A declared index takes precedence over an identifier inferred from its name.
	if i := slices.IndexFunc(inferred, func(c *dataset.Column) bool { return d.DeclaredTypes[c.Name] == raw.TypeIndex }); i > 0 {
		inferred[0], inferred[i] = inferred[i], inferred[0]
	}
	for i, c := range append(requested, inferred...) {
		if i > 0 {
			c.Role = dataset.Ignored
		}
	}
	return nil
}

// checkOneHotSize returns a RoleError for the largest category if the one-hot features of all categories exceed budget.
func checkOneHotSize(d *raw.Table, levelCounts []int, budget raw.Budget) error {
	total, largest := 0, 0
	for i, n := range levelCounts {
		if total += n; n > levelCounts[largest] {
			largest = i
		}
	}
	maxTotal := int(budget.MaxDataSize()) / matrix.Float64.Size() / d.RowCount
	if total <= maxTotal {
		return nil
	}
	name := d.Columns[largest].Name
	cause := fmt.Sprintf("the categories have %d levels, which exceeds the limit of %d for %d rows, and column %s has the most", total, maxTotal, d.RowCount, raw.Quote(name))
	return &raw.RoleError{Column: name, Cause: cause, Roles: nonFeatureRoles}
}

// TextColumns reports for each column whether to keep its cells as text, because its role may need them verbatim even if they are
// numbers.
func TextColumns(o raw.Options, names []string) []bool {
	requests, trainingRole, keepText := o.RoleRequests(), NewTrainingRoleLookup(o), make([]bool, len(names))
	for i, name := range names {
		role := cmp.Or(requests[dataset.Fold(name)].Role, trainingRole(name))
		keepText[i] = role != dataset.Feature && (role != "" || o.KeepText || IsIDName(name) || isDateName(name))
	}
	return keepText
}
