package cli

import (
	"errors"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// buildSubsetOptions returns the options that the role flags and the predicate describe.
func (f readFlags) buildSubsetOptions(predicate string) model.SubsetOptions {
	return model.SubsetOptions{
		Where: predicate, Label: f.Label,
		Ignore: model.JoinColumnNames(f.Ignore), Feature: model.JoinColumnNames(f.Feature), Category: model.JoinColumnNames(f.Category),
	}
}

// withoutAcceptedRoles clears the role flags if the command applies them to a stored dataset.
func (f readFlags) withoutAcceptedRoles() readFlags {
	if f.acceptsStoredRoles {
		f.Label, f.Ignore, f.Feature, f.Category = "", nil, nil, nil
	}
	return f
}

// applySubset restricts in to the rows and roles that request selects. A file was read with those roles, so they are removed from
// request; and it is imported first if there is a predicate, which only the database can evaluate.
func (cc *commandContext) applySubset(in *datasetInput, request *model.Request, noStore bool) (err error) {
	if in.stored == nil {
		request.SubsetOptions = model.SubsetOptions{Where: request.Where}
	}
	filter := service.RowFilter{Timeout: console.TerminalLimits.Timeout}
	switch hasPredicate := strings.TrimSpace(request.Where) != ""; {
	case in.stored == nil && !hasPredicate:
		return nil
	case in.stored == nil && noStore:
		return errors.New("--where is evaluated by the database, so it needs a stored dataset: import the file first, or omit --no-store")
	case in.stored == nil:
		cc.printReadSummary(*in)
		stored, err := cc.storeInput(*in)
		if err != nil {
			return err
		}
		in.stored = &stored
		fallthrough
	case hasPredicate:
		if filter.Console, err = cc.openConsole(); err != nil {
			return err
		}
	}
	subset, err := service.New(cc.openedStore, nil).ResolveSubset(cc.ctx, *in.stored, in.rows, *request, filter)
	if err != nil {
		return err
	}
	in.stored, in.rows, in.subsetRows = new(in.stored.WithSubset(subset.Summary)), in.rows.WithRoles(subset.Summary.Columns), subset.Rows
	subset.Summary.PredictionFiles = in.summary.PredictionFiles // may name a file that is not yet stored
	in.summary = subset.Summary
	return nil
}
