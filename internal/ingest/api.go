package ingest

import (
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// These aliases let callers use this package without importing its subpackages, which declare and document the types.
type (
	// Source is the content of an input file, or a directory.
	Source = raw.Source
	// Options configures Read. The zero value reads most files.
	Options = raw.Options
	// Sampling limits the rows that Read keeps.
	Sampling = raw.Sampling
	// DecimalMark is the decimal mark of a table's numbers.
	DecimalMark = raw.DecimalMark
	// HeaderMode states whether the first row of a table holds the column names.
	HeaderMode = raw.HeaderMode
	// Budget is the memory limit, in bytes, for reading and running one dataset.
	Budget = raw.Budget
	// ColumnType is the type that a source declares for a column.
	ColumnType = raw.ColumnType
	// RoleError reports a column that needs another role in Options.Roles.
	RoleError = raw.RoleError
	// ImageError reports an image that Options.SkipUnreadable would skip.
	ImageError = images.UnreadableError
)

// SupportedFormats lists the formats that Read accepts, for error messages and help text.
const SupportedFormats = raw.SupportedFormats

// The values of Options.Decimal and Options.Header.
const (
	DecimalPoint = raw.DecimalPoint
	DecimalComma = raw.DecimalComma
	HeaderYes    = raw.HeaderYes
	HeaderNo     = raw.HeaderNo
)

// The types that Source.ColumnTypes can declare.
const (
	TypeInferred = raw.TypeInferred
	TypeString   = raw.TypeString
	TypeCategory = raw.TypeCategory
	TypeTime     = raw.TypeTime
	TypeDuration = raw.TypeDuration
)
