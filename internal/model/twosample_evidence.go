package model

// MinPValue is the smallest p-value that a test reports. A difference in the schema, which chance cannot cause, has it.
const MinPValue = 1e-300

// An EvidenceKind is one of the families of tests that a verdict combines.
type EvidenceKind string

// The kinds of evidence.
const (
	SchemaEvidence      EvidenceKind = "schema"      // a SchemaDifference
	ColumnEvidence      EvidenceKind = "column"      // one column's distribution
	LabelEvidence       EvidenceKind = "label"       // the label's distribution
	CorrelationEvidence EvidenceKind = "correlation" // the rank correlation of two columns
	KernelEvidence      EvidenceKind = "kernel"      // MMD between whole rows, at one gamma
)

// Evidence is the finding that decided a verdict or, if the sides do not differ, came closest to doing so.
type Evidence struct {
	Kind          EvidenceKind // "" in a test that was stored when the verdict was a single MMD test
	Column        string       // the column concerned, or the first of two; "" for KernelEvidence
	GammaMultiple float64      // of KernelEvidence: its gamma divided by that of the median heuristic; otherwise 0
	Description   string       // one sentence that states the change and its size
}

// A DriftSummary is the combined outcome of every test of two samples.
//
// All effects are on one scale from 0 to 1. Each estimates a lower bound on the total variation distance: the share of rows that
// would have to change to turn one distribution into the other.
type DriftSummary struct {
	PValue   float64 // of all evidence together; from MinPValue to 1
	Effect   float64 // the largest effect among the significant findings, or that of Evidence if none is significant
	Evidence Evidence
}

// A SchemaChange is a way in which a column differs whatever its values are.
type SchemaChange string

// The schema changes.
const (
	ColumnAbsent SchemaChange = "absent" // Side has no such column
	ColumnEmpty  SchemaChange = "empty"  // Side has only missing values in it, and chance does not explain that
	TypeChanged  SchemaChange = "type"   // Side has text in it, and the other side has numbers
)

// A SchemaDifference is a column that cannot be compared value by value.
type SchemaDifference struct {
	Column      string
	Change      SchemaChange
	Side        Side
	Description string // one sentence
}

// A ColumnTest is an aspect of one column's distribution.
type ColumnTest string

// The aspects that are tested.
const (
	LocationTest ColumnTest = "location"
	SpreadTest   ColumnTest = "spread"
	ShapeTest    ColumnTest = "shape"
	TailTest     ColumnTest = "tail"
	LevelTest    ColumnTest = "level" // the share of a category's level, or of a frequent number
	MissingTest  ColumnTest = "missing"
)

// A ColumnBin is one bar of a column's histogram.
type ColumnBin struct {
	Label     string // such as "3500 to 4000", "Biscoe", "other levels" or "missing"
	RowCounts [2]int // by side
}

// A ColumnDifference compares the two sides' distributions of one column.
type ColumnDifference struct {
	Name    string
	IsLabel bool
	Test    ColumnTest // the aspect that differs most significantly
	PValue  float64    // adjusted for every test of the verdict, so that the verdict's p-value is never larger
	Effect  float64    // as in DriftSummary: the Kolmogorov-Smirnov distance of numbers, or the total variation distance of levels

	Description string     // a clause without the name, such as "the median is 4000 in A and 4400 in B"
	Condition   string     // the one that best separates the sides, such as "is at most 4200", "is Biscoe" or "is missing"
	Shares      [2]float64 // the fraction of each side's rows that satisfy Condition

	// Bins partition the rows, in drawing order: at most 15, of which missing values are the last. The ranges of numbers have equal
	// widths, except that the first and the last are open-ended.
	Bins []ColumnBin
}
