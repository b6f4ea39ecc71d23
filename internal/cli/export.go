package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

type exportCommand struct {
	Runs []string `arg:"" name:"run" help:"A run id, or several to export their comparison."`

	TwoSample bool            `xor:"kind" help:"The id is that of a two-sample test."`
	Audit     bool            `xor:"kind" help:"The id is that of an audit."`
	Output    string          `short:"o" placeholder:"PATH" help:"A directory (default: run-N), one file such as gallery.pdf, or - for standard output."`
	Only      []string        `placeholder:"PART" help:"Write only these parts, such as report, gallery, map, curve, picks or scores."`
	Format    []export.Format `placeholder:"FORMAT" help:"Write only these of ${export_format_choices} (default: all but the last two)."`
	Force     bool            `help:"Replace existing files."`
}

func (*exportCommand) Help() string {
	return `With no flags, it creates a directory with the report, every figure and every table.

    mmdcritic export 3
    mmdcritic export 3 -o scores.parquet
    mmdcritic export --audit 1 -o kept.csv
    mmdcritic export 3 4 5 --only gallery,map --format pdf -o figures`
}

func (c *exportCommand) Run(cc *commandContext) error {
	bundle, err := c.loadBundle(cc)
	if err != nil {
		return err
	}
	outputFormat := export.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(c.Output), ".")))
	isSingleFile := slices.Contains(export.Formats, outputFormat)
	if isSingleFile {
		if len(c.Format) > 0 && !slices.Equal(c.Format, []export.Format{outputFormat}) {
			return fmt.Errorf("the extension of %s does not match --format: omit --format, or name a directory", c.Output)
		}
		c.Format = []export.Format{outputFormat}
	}
	files, err := bundle.Select(c.Only, c.Format)
	if err != nil {
		return err
	}
	paths := slice.Map(files, func(f export.File) string { return filepath.Join(cmp.Or(c.Output, bundle.Name), f.Name()) })
	if isSingleFile || c.Output == "-" {
		if files, err = c.selectSingleFile(files); err != nil {
			return err
		}
		paths = []string{c.Output}
	}
	if c.Output == "-" {
		return files[0].Write(cc.stdout)
	}
	if err := export.Save(files, paths, c.Force); err != nil {
		return err
	}
	for _, path := range paths {
		cc.printLine(path)
	}
	return nil
}

func (c *exportCommand) loadBundle(cc *commandContext) (export.Bundle, error) {
	ids, err := parseRunIDs(c.Runs)
	if err != nil {
		return export.Bundle{}, err
	}
	if len(ids) == 0 || (c.TwoSample || c.Audit) && len(ids) > 1 {
		return export.Bundle{}, errors.New("name one test, one audit, or one run or more: see mmdcritic two-samples, mmdcritic audits or mmdcritic runs")
	}
	store, err := cc.openStore()
	if err != nil {
		return export.Bundle{}, err
	}
	if c.Audit {
		return report.ExportAudit(cc.ctx, store, ids[0])
	}
	if c.TwoSample {
		return report.ExportTwoSample(cc.ctx, store, ids[0], cc.ensureMap)
	}
	return report.ExportRuns(cc.ctx, store, ids, cc.ensureMap)
}

// selectSingleFile returns the only file, or else the one whose name matches the output path.
func (c *exportCommand) selectSingleFile(files []export.File) ([]export.File, error) {
	if len(files) == 1 {
		return files, nil
	}
	if matching := slice.Filter(files, func(f export.File) bool { return strings.EqualFold(f.Name(), filepath.Base(c.Output)) }); len(matching) == 1 {
		return matching, nil
	}
	return nil, fmt.Errorf("%s can be only one of %s: choose one with --only and --format", c.Output, strings.Join(slice.Map(files, export.File.Name), ", "))
}
