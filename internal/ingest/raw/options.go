package raw

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// Options configures how a file is read. The zero value reads most files. Column names are matched trimmed and case-insensitively.
type Options struct {
	Label            string                  // the column, or array of an .npz, with each row's class
	ID               string                  // the column, or array of an .npz, with each row's identifier
	Ignore           []string                // columns that are stored and displayed, but are not features
	PredictionColumn string                  // the column of model predictions, which is also ignored; formatted numbers in it are normalized
	Roles            map[string]dataset.Role // roles by column name; overrides the four fields above and inference
	Labels           *Source                 // a file with one label per row: IDX, .npy, text or a table
	Features         *Source                 // a file of embeddings, which replace the rows' own features
	Missing          []string                // additional missing value markers, such as "unknown" or "-999"
	Array            string                  // the array of an .npz, or the column of lists, that holds the numbers
	Sheet            string                  // the sheet of a workbook that holds the rows
	Encoding         string                  // encoding of text without a byte-order mark, such as "windows-1252"; default UTF-8
	Decimal          DecimalMark             // default: inferred from the numbers
	Header           HeaderMode              // default: inferred from the first rows
	Training         *dataset.Dataset        // the training data that the rows will be matched to, which supplies column roles and read options
	Sampling         Sampling
	Budget           Budget              // default: the process's memory budget
	Notify           func(notice string) // if set, receives a notice about each automatic choice or skipped input

	SkipUnreadable    bool // skip images that cannot be decoded instead of returning an error
	AllowAbsentIgnore bool // a name in Ignore need not be a column of this file
	AllowTypeChange   bool // a column that is numeric in Training and has other text is kept as text, with the role Ignored

	TrainingArray string // set by ingest: the training dataset's Array option, used if Array is unset and the file has that array

	IsCompanion   bool // set by ingest: the file holds labels, features or predictions for another file
	IsPredictions bool // set by ingest: the companion file holds predictions, possibly several per row
	KeepText      bool // set by ingest: keep all cells as text
}

// ForCompanion returns the options for a label, feature or prediction file. Columns with a requested role are kept as text.
func (o Options) ForCompanion() Options {
	return Options{Ignore: slices.Collect(maps.Keys(o.RoleRequests())), Encoding: o.Encoding, Budget: o.Budget, Notify: o.Notify, IsCompanion: true}
}

// StoredOptions returns the options that are stored with the dataset. Call it before WithTrainingOptions, since the same rows may
// later be matched to other training data.
func (o Options) StoredOptions() dataset.ReadOptions {
	stored := dataset.ReadOptions{Array: o.Array, Sheet: o.Sheet, Encoding: o.Encoding, Decimal: string(o.Decimal), Header: string(o.Header)}
	for _, code := range o.Missing {
		if code != "" && !slices.Contains(stored.Missing, code) {
			stored.Missing = append(stored.Missing, code)
		}
	}
	return stored
}

// RequiresJoin reports whether the file's rows will be joined with those of another file.
func (o Options) RequiresJoin() bool { return o.IsCompanion || o.Labels != nil || o.Features != nil }

// Notifyf formats a notice and passes it to o.Notify, if that is set.
func (o Options) Notifyf(format string, args ...any) {
	if o.Notify != nil {
		o.Notify(fmt.Sprintf(format, args...))
	}
}

// DecimalMark is the separator between the integer and the fractional part of a table's numbers.
type DecimalMark string

// The decimal marks. The other of the two may separate thousands.
const (
	DecimalPoint DecimalMark = "point"
	DecimalComma DecimalMark = "comma"
)

// HeaderMode states whether the first row of a table holds the column names.
type HeaderMode string

// The header modes. The empty mode infers the header.
const (
	HeaderYes HeaderMode = "yes"
	HeaderNo  HeaderMode = "no"
)

// Validate returns an error for an invalid option or for conflicting options.
func (o Options) Validate() error {
	if !slices.Contains([]DecimalMark{"", DecimalPoint, DecimalComma}, o.Decimal) {
		return fmt.Errorf("--decimal is %q: use %s or %s", o.Decimal, DecimalPoint, DecimalComma)
	}
	if !slices.Contains([]HeaderMode{"", HeaderYes, HeaderNo}, o.Header) {
		return fmt.Errorf("--header is %q: use %s or %s", o.Header, HeaderYes, HeaderNo)
	}
	if o.Sampling.Rows < 0 || o.Sampling.PerClass < 0 {
		return errors.New("--sample and --per-class are numbers of rows: provide one above 0")
	}
	if o.Label != "" && o.Labels != nil {
		return errors.New("--label and --labels both set the labels: keep one")
	}
	for name, role := range o.Roles {
		if !slices.Contains(dataset.Roles, role) {
			return fmt.Errorf("column %q has the unknown role %q: use one of %s", name, role, QuoteList(dataset.Roles))
		}
	}
	_, err := LookUpEncoding(o.Encoding)
	return err
}

// A RoleRequest is the role that the user gave a column.
type RoleRequest struct {
	Name string // as the user wrote it
	Role dataset.Role
}

// RoleRequests returns the requested roles by case-folded column name. --label and --id override --ignore.
func (o Options) RoleRequests() map[string]RoleRequest {
	requests := map[string]RoleRequest{}
	add := func(name string, role dataset.Role) {
		if key := dataset.Fold(name); key != "" {
			requests[key] = RoleRequest{name, role}
		}
	}
	for _, name := range o.Ignore {
		add(name, dataset.Ignored)
	}
	add(o.PredictionColumn, dataset.Ignored)
	add(o.ID, dataset.ID)
	add(o.Label, dataset.Label)
	for _, name := range slices.Sorted(maps.Keys(o.Roles)) {
		add(name, o.Roles[name])
	}
	return requests
}

// Byte returns '.' or ','. For an unknown mark it returns 0, with which only integers parse.
func (d DecimalMark) Byte() byte {
	switch d {
	case DecimalPoint:
		return '.'
	case DecimalComma:
		return ','
	default:
		return 0
	}
}

// WithTrainingOptions fills in the unset options that describe the content of o.Training, as opposed to its file format.
func (o Options) WithTrainingOptions() Options {
	if len(o.Missing) == 0 {
		o.Missing = o.Training.ReadOptions.Missing
	}
	if o.Array == "" {
		o.TrainingArray = o.Training.ReadOptions.Array
	}
	return o
}

// IsSelectedArray reports whether an array or a column of lists is the one that --array names, for this file or for the training file.
func (o Options) IsSelectedArray(name string) bool {
	selected := cmp.Or(o.Array, o.TrainingArray)
	return selected != "" && dataset.Fold(name) == dataset.Fold(selected)
}

// Sampling selects random rows and preserves their order. If both limits are set, PerClass applies first.
type Sampling struct {
	Rows     int // maximum row count; 0 means no limit
	PerClass int // maximum row count per label; 0 means no limit
	Seed     uint64
}
