package raw

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// NewCorruptFileError wraps cause in an error that reports a truncated or corrupt file.
func NewCorruptFileError(cause error) error {
	return fmt.Errorf("the file is truncated or corrupt (%w): save or copy it again", cause)
}

// RecoverCorruptFile converts a panic to a corrupt file error in *err. Defer it around a library that may panic on invalid input.
func RecoverCorruptFile(err *error) {
	if cause := recover(); cause != nil {
		*err = NewCorruptFileError(fmt.Errorf("%v", cause))
	}
}

// WrapError prefixes err with name, which identifies the file or the row.
func WrapError(name string, err error) error { return fmt.Errorf("%s: %w", name, err) }

// Quote quotes text for an error message, on one line and truncated to 40 bytes.
func Quote(text string) string {
	const maxLength = 40
	if len(text) > maxLength {
		text = strings.ToValidUTF8(text[:maxLength], "") + "…"
	}
	return strconv.Quote(text)
}

// QuoteList quotes and joins names for a message. A long list keeps its first and last names, where label columns usually are.
func QuoteList[T ~string](names []T) string {
	const countPerEnd = 15
	var quoted []string
	for i, name := range names {
		if i < countPerEnd || i >= len(names)-countPerEnd {
			quoted = append(quoted, Quote(string(name)))
		} else if i == countPerEnd {
			quoted = append(quoted, "…")
		}
	}
	return strings.Join(quoted, ", ")
}

// RoleError reports a table that can be read if Options.Roles gives Column another role.
type RoleError struct {
	Column          string
	Cause           string         // the problem, without the suggested fix
	Roles           []dataset.Role // the roles that would resolve the error
	NonNumericValue string         // the non-numeric cell that caused the error, if any; adding it to Options.Missing also resolves it
}

func (e *RoleError) Error() string {
	if e.NonNumericValue != "" {
		return fmt.Sprintf("%s: correct the file, or pass --missing %s, --ignore %q or --category %[3]q", e.Cause, Quote(e.NonNumericValue), e.Column)
	}
	if slices.Contains(e.Roles, dataset.Category) {
		return fmt.Sprintf("%s: correct the file, or pass --ignore %q or --category %[2]q", e.Cause, e.Column)
	}
	return fmt.Sprintf("%s: pass --ignore %q", e.Cause, e.Column)
}

// SupportedFormats lists the formats that ingest.Read accepts, for error messages and help text.
const SupportedFormats = "CSV, TSV, JSON Lines, Parquet, xlsx, ARFF, .npy, .npz, IDX, libsvm, or a zip of PNG, JPEG or WebP images"

// Errors that any format reader can return.
var (
	ErrUnsupportedFormat = errors.New("unsupported format: use " + SupportedFormats)
	ErrEmptyFile         = errors.New("the file is empty: save or export it again")
)
