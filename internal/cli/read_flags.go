package cli

import (
	"cmp"
	"errors"
	"os"
	"reflect"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/config"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/fetch"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// Values of DATA that are not paths.
const (
	stdinPath    = "-"
	openMLPrefix = "openml:"
)

// readFlags configure how a file is read. All commands that read data share them.
type readFlags struct {
	Name     string   `placeholder:"NAME" help:"Name to store the dataset under (default: the file's)."`
	Label    string   `placeholder:"COLUMN" xor:"labels" help:"Column with each row's class."`
	Labels   string   `placeholder:"FILE" xor:"labels" help:"File with one label a row: IDX, .npy, text or a table."`
	Features string   `placeholder:"FILE" help:"File with an embedding for each row, to compare by while the images or rows are shown."`
	ID       string   `placeholder:"COLUMN" help:"Column that identifies each row."`
	Ignore   []string `placeholder:"COLUMN" help:"Columns to keep and show, but not to compare rows by."`
	Feature  []string `placeholder:"COLUMN" help:"Columns to read as numbers or dates."`
	Category []string `placeholder:"COLUMN" help:"Columns to read as categories, even if they hold numbers."`
	Missing  []string `placeholder:"WORD" sep:"none" help:"A word or number that marks a missing cell, as in --missing=unknown or --missing=-999. Repeat the flag for more."`
	Array    string   `placeholder:"NAME" help:"Array of an .npz, or column of lists, that holds the numbers."`
	Sheet    string   `placeholder:"NAME" help:"Sheet of an .xlsx that holds the rows."`
	Query    string   `placeholder:"SQL" help:"Read a query's result, from the PostgreSQL URL given as the data (default: mmdcritic's own database)."`
	Encoding string   `placeholder:"NAME" help:"Text encoding, such as windows-1252 (default: UTF-8)."`
	Decimal  string   `placeholder:"point|comma" help:"Decimal mark, where the numbers do not show it."`
	Header   string   `placeholder:"yes|no" help:"Whether the first row names the columns, where the rows do not show it."`
	Sample   int      `placeholder:"N" help:"Keep N random rows."`
	PerClass int      `placeholder:"N" help:"Keep N random rows of each class."`
	Seed     uint64   `placeholder:"0" help:"Seed of every random choice."`

	SkipUnreadable bool `help:"Skip images that cannot be read, and list them."`

	referenceData      *dataset.Dataset // the dataset that these rows will be matched to, whose column roles they inherit
	predictionsColumn  string           // the predictions column, which is ignored when reading a file; a stored dataset keeps its roles
	acceptsStoredRoles bool             // the command applies the role flags to a stored dataset, with applySubset
	allowsSchemaChange bool             // the file is a side of a two-sample test, which reports absent columns and changed types itself
}

// hasReadOptions reports whether any flag that affects reading is set.
func (f readFlags) hasReadOptions() bool {
	f.Seed, f.referenceData, f.predictionsColumn, f.allowsSchemaChange = 0, nil, "", false
	f.acceptsStoredRoles = false
	return !reflect.ValueOf(f).IsZero()
}

// validateSource returns an error if neither data nor --query names a source, or if they conflict.
func (f readFlags) validateSource(data string) error {
	switch isURL := strings.HasPrefix(data, "postgres://") || strings.HasPrefix(data, "postgresql://"); {
	case data == "" && f.Query == "":
		return errors.New(`expected "<data>"`)
	case data != "" && isURL != (f.Query != ""):
		return errors.New("--query and a postgres:// URL as the data go together")
	}
	return nil
}

// isPath reports whether data names a path or a stored dataset, as opposed to a query, standard input or OpenML.
func (f readFlags) isPath(data string) bool {
	return f.Query == "" && data != stdinPath && !strings.HasPrefix(data, openMLPrefix)
}

// buildIngestOptions converts the flags, except those that name files.
func (f readFlags) buildIngestOptions() ingest.Options {
	options := ingest.Options{
		Label: f.Label, ID: f.ID, Ignore: f.Ignore, Missing: f.Missing, PredictionColumn: f.predictionsColumn, Roles: map[string]dataset.Role{},
		Array: f.Array, Sheet: f.Sheet, Encoding: f.Encoding, Decimal: ingest.DecimalMark(f.Decimal), Header: ingest.HeaderMode(f.Header),
		Sampling: ingest.Sampling{Rows: f.Sample, PerClass: f.PerClass, Seed: f.Seed}, Training: f.referenceData, SkipUnreadable: f.SkipUnreadable,
		AllowAbsentIgnore: f.allowsSchemaChange, AllowTypeChange: f.allowsSchemaChange,
	}
	for _, column := range f.Feature {
		options.Roles[column] = dataset.Feature
	}
	for _, column := range f.Category {
		options.Roles[column] = dataset.Category
	}
	return options
}

func (f readFlags) readDataset(cc *commandContext, data string) (*dataset.Dataset, repo.ImportNames, error) {
	options := f.buildIngestOptions()
	if f.Labels != "" {
		labels, err := cc.openPath(f.Labels)
		if err != nil {
			return nil, repo.ImportNames{}, err
		}
		defer labels.Close()
		options.Labels = &labels.Source
	}
	if f.Features != "" {
		features, err := cc.openPath(f.Features)
		if err != nil {
			return nil, repo.ImportNames{}, err
		}
		defer features.Close()
		options.Features = &features.Source
	}
	file, err := f.openSource(cc, data, &options)
	if err != nil {
		return nil, repo.ImportNames{}, err
	}
	defer file.Close()
	var notices []string // buffered, so that a failure prints only one line
	options.Notify = func(notice string) { notices = append(notices, notice) }
	d, err := ingest.Read(cc.ctx, file.Source, options)
	if err != nil {
		return nil, repo.ImportNames{}, err
	}
	for _, notice := range notices {
		cc.printNotice(notice)
	}
	return d, repo.ImportNames{Explicit: f.Name, Default: ingest.DefaultDatasetName(file.Name)}, nil
}

// openSource opens the source that data names, and adds any column roles that it declares to options.
func (f readFlags) openSource(cc *commandContext, data string, options *ingest.Options) (*ingest.File, error) {
	if f.Query != "" {
		return cc.openQuery(cmp.Or(data, config.DatabaseURL()), f.Query)
	}
	openMLName, isOpenML := strings.CutPrefix(data, openMLPrefix)
	if !isOpenML {
		return cc.openPath(data)
	}
	found, err := fetch.FindOpenML(cc.ctx, cmp.Or(config.OpenMLURL(), fetch.OpenMLServer), openMLName)
	if err != nil {
		return nil, err
	}
	*options = found.ApplyRoles(*options)
	cc.printNotice("Downloading " + found.Name + " from OpenML.")
	show, erase := cc.startProgressBar()
	defer erase()
	return found.Download(cc.ctx, func(done, total int64) {
		const step = 1 << 20
		show(model.Progress{Step: format.Size(done / step * step), Fraction: max(0, float64(done)/float64(total))})
	})
}

func (cc *commandContext) openPath(path string) (*ingest.File, error) {
	if path == stdinPath {
		return ingest.Spool(cc.ctx, "stdin", os.Stdin)
	}
	return ingest.Open(cc.ctx, path)
}

// openQuery runs query on the database at url, or on the embedded server if url is empty.
func (cc *commandContext) openQuery(url, query string) (*ingest.File, error) {
	if url == "" {
		if _, err := cc.openStore(); err != nil {
			return nil, err
		}
		url = cc.cachedDatabaseURL
	}
	return fetch.Query(cc.ctx, url, query)
}
