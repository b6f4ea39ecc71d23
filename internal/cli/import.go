package cli

import (
	"fmt"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type importCommand struct {
	Data    string    `arg:"" optional:"" help:"A file (${formats}), a directory of images, - for standard input, or openml:NAME."`
	JSON    bool      `help:"Print the dataset as JSON."`
	Reading readFlags `embed:"" group:"Reading a file"`
}

func (c *importCommand) Validate() error { return c.Reading.validateSource(c.Data) }

func (c *importCommand) Run(cc *commandContext) error {
	d, naming, err := c.Reading.readDataset(cc, c.Data)
	if err != nil {
		return err
	}
	stored, err := cc.importDataset(d, naming)
	if err != nil {
		return err
	}
	if c.JSON {
		return cc.printJSON(apitypes.NewDataset(stored))
	}
	cc.printLine(stored.Name + ": " + describeShape(stored.Summary))
	for _, line := range describeColumns(stored.Summary) {
		cc.printLine(line)
	}
	return nil
}

func (cc *commandContext) importDataset(d *dataset.Dataset, naming repo.ImportNames) (repo.Dataset, error) {
	store, err := cc.openStore()
	if err != nil {
		return repo.Dataset{}, err
	}
	imported, err := store.ImportDataset(cc.ctx, d, naming)
	switch {
	case err != nil:
	case imported.Existed:
		cc.printNotice(fmt.Sprintf("This data is already stored as %q.", imported.Name))
	default:
		cc.printNotice(fmt.Sprintf("Stored the data as %q.", imported.Name))
	}
	return imported.Dataset, err
}

func describeShape(s dataset.Summary) string {
	parts := []string{format.Plural(s.RowCount, "row"), format.Plural(s.FeatureCount, "feature")}
	if s.IsSampled {
		parts[0] = "a sample of " + parts[0]
	}
	if s.ImageLayout != nil {
		parts = append(parts, fmt.Sprintf("%d × %d images", s.ImageLayout.Height, s.ImageLayout.Width))
	} else if s.HasThumbnails {
		parts = append(parts, "shown as images")
	}
	if s.Classes != nil {
		parts = append(parts, format.Plural(len(s.Classes), "distinct label"))
	}
	return strings.Join(append(parts, format.Plural(s.MissingCount, "missing cell")), ", ")
}

// describeColumns describes how the array and the named columns were parsed, with one line for each role.
func describeColumns(s dataset.Summary) (lines []string) {
	const maxNames = 12
	if s.Shape != nil && s.Columns != nil && s.ImageLayout == nil {
		lines = append(lines, fmt.Sprintf("  %-9s %s %s", "array:", strings.Join(slice.Map(s.Shape, format.Count), " × "), s.Precision))
	}
	for _, role := range dataset.Roles {
		var names []string
		for _, c := range s.Columns {
			switch {
			case c.Role != role:
			case c.MissingCount > 0:
				names = append(names, fmt.Sprintf("%s (%s missing)", truncateCell(c.Name), format.Count(c.MissingCount)))
			default:
				names = append(names, truncateCell(c.Name))
			}
		}
		if len(names) > maxNames {
			names = append(names[:maxNames-1], "and "+format.Count(len(names)-maxNames+1)+" more")
		}
		if names != nil {
			lines = append(lines, fmt.Sprintf("  %-9s %s", role+":", strings.Join(names, ", ")))
		}
	}
	return lines
}
