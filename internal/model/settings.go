package model

import (
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// This file declares the settings of a run. To add one, add a field to Options and a row to declareSettings.
// The flag, form field, JSON, display, "run again" link and storage follow from those two lines.
//
// The struct tags are:
//   - json: the key in the API's request (Request) or in a run's JSON (Settings).
//   - db: the column of store.runs. For a Gamma it is the prefix of two columns.
//   - example: a valid non-default value of a string field, for the round-trip tests.
//   - all others: the flag, in kong's syntax. ${NAME} is the default of setting NAME, and ${NAME_choices} lists its choices.

// Options holds the settings that need no parsing, and so have the same type and JSON key in a Request and in Settings.
type Options struct {
	Seed      uint64  `json:"seed" db:"seed" kong:"-"` // --seed also applies to sampling, so it is declared with the flags for reading a file
	Diversity float64 `json:"diversity" db:"diversity" group:"Criticisms" default:"${diversity}" help:"How much the logdet rule favours criticisms that differ from each other."`
	Local     bool    `json:"local" db:"local" help:"Count rows as similar only if they have the same label."`
	PerLabel  bool    `json:"per_label" db:"per_label" help:"Give each class that many prototypes and criticisms of its own."`

	SubsetOptions `embed:""`
}

// A Request holds unvalidated settings from flags, a form or JSON. The order of its fields is the order of the flags in --help.
// Method, Kernel and Gamma are comma-separated lists, which ExpandSweep expands to one run for each combination.
type Request struct {
	PrototypeCount int    `json:"prototypes" name:"prototypes" short:"m" default:"${prototypes}" help:"Number of prototypes."`
	CriticismCount int    `json:"criticisms" name:"criticisms" short:"c" default:"${criticisms}" help:"Number of criticisms."`
	UncoveredCount int    `json:"uncovered" name:"uncovered" default:"${uncovered}" help:"Maximum number of uncovered groups: separate groups of rows far from every prototype."`
	Kernel         string `json:"kernel" example:"cauchy" type:"list" default:"${kernel}" help:"One or more of ${kernel_choices}."`
	Gamma          string `json:"gamma" example:"0.5x" type:"list" default:"${gamma}" help:"One or more of: auto (the median heuristic), a multiple of it such as 0.5x, or a number."`
	Scale          string `json:"scale" example:"unit" placeholder:"SCALE" help:"One of ${scale_choices} (default: pixel for 8-bit data, robust for tables, otherwise none)."`
	Method         string `json:"method" example:"refined" type:"list" default:"${method}" help:"How to select prototypes: one or more of ${method_choices}."`
	CriticismRule  string `json:"criticism_rule" example:"logdet" group:"Criticisms" default:"${criticism_rule}" help:"How to select criticisms: ${criticism_rule_choices}."`

	Options `embed:""`

	Backend         string `json:"backend" example:"cpu" default:"${backend}" help:"One of ${backend_choices}."`
	Screen          string `json:"screen" example:"all-pairs" default:"${screen}" help:"How to bound the kernel means, which does not change the selection: ${screen_choices}."`
	CriticismKernel string `json:"criticism_kernel" example:"imq" group:"Criticisms" placeholder:"KERNEL" help:"Kernel for selecting criticisms: ${kernel_choices} (default: that of the prototypes)."`
	CriticismGamma  string `json:"criticism_gamma" example:"3x" group:"Criticisms" placeholder:"GAMMA" help:"Gamma for selecting criticisms (default: that of the prototypes)."`

	// Predictions names a column or a stored file. Only the command line accepts a path, which it replaces with the file's name.
	Predictions string `json:"predictions" example:"output" group:"Explaining and testing" placeholder:"COLUMN|FILE" help:"A model's output for each row: classes, probabilities or numbers. The column is never a feature."`
}

// Settings holds the validated settings of one run: everything needed to repeat it on a dataset.
type Settings struct {
	Method         Method        `json:"method" db:"method"`
	Kernel         kernel.Family `json:"kernel" db:"kernel"`
	Gamma          Gamma         `json:"gamma_asked" db:"gamma"`
	Scale          dataset.Scale `json:"scale" db:"scale"`
	PrototypeCount int           `json:"prototype_count" db:"prototype_count"` // with PerLabel, the maximum for each class
	CriticismCount int           `json:"criticism_count" db:"criticism_count"` // with PerLabel, the maximum for each class
	UncoveredCount int           `json:"uncovered_count" db:"uncovered_count"` // the maximum; 0 skips the search
	CriticismRule  CriticismRule `json:"criticism_rule" db:"criticism_rule"`
	Backend        BackendChoice `json:"-" db:"backend_asked"` // a run's JSON reports the back end that was used instead
	Screen         Screen        `json:"screen_asked" db:"screen_asked"`

	Options

	CriticismKernel kernel.Family `json:"criticism_kernel,omitzero" db:"criticism_kernel"`     // "" means Kernel
	CriticismGamma  Gamma         `json:"criticism_gamma_asked,omitzero" db:"criticism_gamma"` // zero means Gamma
	Predictions     string        `json:"predictions,omitzero" db:"predictions"`               // the column or stored file with a model's outputs, or ""

	// The remaining fields are derived, and cannot be requested.
	ExcludesPredictionsColumn bool `json:"-" db:"predictions_aside"` // Predictions names a column that would otherwise be a feature
	UsesStandardScores        bool `json:"-" db:"standard_base"`     // learned weights multiply standard scores, not robust ones, as in runs stored by version 0.1.0

	SubsetKey        dataset.SubsetKey `json:"-" db:"subset"`                             // what SubsetOptions selected when the run was submitted
	FilteredRowCount int               `json:"filtered_rows,omitzero" db:"filtered_rows"` // rows that do not satisfy Where
}

// declareSettings returns the table of settings, in display order, bound to the fields of r and s.
func declareSettings(r *Request, s *Settings) []Setting {
	return []Setting{
		{Name: "method", Default: string(MMDCritic), Binding: bindChoice(&r.Method, &s.Method, "method", Methods), IsList: true, Display: DisplayCustom},
		{
			Name: "seed", Default: "0", Binding: bindInteger(&r.Seed, &s.Seed), IsUnused: !s.UsesSeed(), Display: DisplayIfUsed,
			FormHint: "The same seed gives the same selection.",
		},
		{Name: "scope", Default: string(Global), Binding: bindScope(r, s), Display: DisplayCustom},
		{Name: "kernel", Default: string(kernel.RBF), Binding: bindChoice(&r.Kernel, &s.Kernel, "kernel", kernel.Families), IsList: true, Display: DisplayCustom},
		{Name: "gamma", Default: "auto", Binding: bindGamma(&r.Gamma, &s.Gamma), IsList: true, IsUnused: s.Kernel == kernel.Linear, Display: DisplayCustom},
		{Name: "scale", Binding: bindChoice(&r.Scale, &s.Scale, "scale", Scales), Display: DisplayCustom},
		{Name: "where", Binding: bindText(&r.Where, &s.Where), IsOptional: true},
		{Name: "label", Binding: bindText(&r.Label, &s.Label), IsOptional: true},
		{Name: "ignore", Binding: bindText(&r.Ignore, &s.Ignore), IsOptional: true},
		{Name: "feature", Binding: bindText(&r.Feature, &s.Feature), IsOptional: true},
		{Name: "category", Binding: bindText(&r.Category, &s.Category), IsOptional: true},
		{Name: "predictions", Binding: bindText(&r.Predictions, &s.Predictions), IsOptional: true},
		{Name: "prototypes", Default: "20", Binding: bindInteger(&r.PrototypeCount, &s.PrototypeCount), Display: DisplayCustom},
		{Name: "criticisms", Default: "5", Binding: bindInteger(&r.CriticismCount, &s.CriticismCount), Display: DisplayCustom},
		{Name: "uncovered", Default: "5", Binding: bindInteger(&r.UncoveredCount, &s.UncoveredCount), Display: DisplayCustom},
		{
			Name: "criticism_rule", Default: string(Diverse), Binding: bindChoice(&r.CriticismRule, &s.CriticismRule, "criticism rule", CriticismRules),
			FormHint: "How criticisms are selected.",
		},
		{
			Name: "diversity", Default: "1", Binding: bindNumber(&r.Diversity, &s.Diversity), IsUnused: s.CriticismRule != LogDet, Display: DisplayIfUsed,
			FormHint: "How far logdet spreads criticisms.",
		},
		{
			Name: "criticism_kernel", Binding: bindChoice(&r.CriticismKernel, &s.CriticismKernel, "kernel", kernel.Families), IsOptional: true,
			FormHint: "Select criticisms with another kernel.", FormPlaceholder: "the prototypes’",
		},
		{
			Name: "criticism_gamma", Binding: bindGamma(&r.CriticismGamma, &s.CriticismGamma), IsOptional: true,
			FormHint: "A larger one finds smaller gaps.", FormPlaceholder: "the prototypes’",
		},
		{
			Name: "screen", Default: string(AutoScreen), Binding: bindChoice(&r.Screen, &s.Screen, "screen", Screens),
			FormHint: "All select the same rows. All-pairs is slower on large data, and gives every row a precise witness.",
		},
		{
			Name: "backend", label: "back end", Default: string(AutoBackend), Binding: bindChoice(&r.Backend, &s.Backend, "back end", BackendChoices),
			Display: DisplayCustom, FormHint: "Auto uses a GPU for large jobs.",
		},
	}
}

// HasSeparateCriticismKernel reports whether the criticisms have their own kernel or gamma.
func (s Settings) HasSeparateCriticismKernel() bool {
	return s.CriticismKernel != "" || s.CriticismGamma != Gamma{}
}
