package ingest

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// readAttempt is one read of a new file, with a subset of the training file's read options.
type readAttempt struct {
	options Options
	flags   []string // that subset as flags, such as "--sheet Data"

	result  *dataset.Dataset // nil if err is set
	err     error
	notices []string
}

// readWithFallbacks reads src with opts. If that fails, or the result is missing columns of opts.Training, it retries with as few of
// the training file's read options as possible. None of those affects a file that is read correctly without it.
func readWithFallbacks(ctx context.Context, src Source, opts Options) (*dataset.Dataset, error) {
	attempts := listAttempts(opts)
	var best *readAttempt
	for _, a := range attempts {
		if a.read(ctx, src); best == nil || a.isBetterThan(best) {
			best = a
		}
		if best.isComplete() || ctx.Err() != nil {
			break
		}
	}
	// 1.234 is a number under either decimal mark, so a complete result can still be wrong by a factor of 1,000.
	if decimal := opts.Training.ReadOptions.Decimal; best.err == nil && best.options.Decimal == "" && decimal != "" {
		other := best.withOption("--decimal", decimal, setDecimal)
		if other.read(ctx, src); other.err == nil && other.measureMagnitudeGap() < best.measureMagnitudeGap() {
			best = other
		}
	}
	if best.flags != nil {
		opts.Notifyf("The new data is read with %s, as the training data was.", strings.Join(best.flags, " and "))
	}
	for _, notice := range best.notices {
		opts.Notifyf("%s", notice)
	}
	return best.result, best.err
}

func setDecimal(o *Options, value string) { o.Decimal = DecimalMark(value) }

// listAttempts returns an attempt for each subset of the training file's options that opts leaves unset, subsets before supersets.
func listAttempts(opts Options) []*readAttempt {
	stored, attempts := opts.Training.ReadOptions, []*readAttempt{{options: opts}}
	addOption := func(flag, given, value string, set func(*Options, string)) {
		if given != "" || value == "" {
			return
		}
		for _, a := range attempts {
			attempts = append(attempts, a.withOption(flag, value, set))
		}
	}
	addOption("--sheet", opts.Sheet, stored.Sheet, func(o *Options, value string) { o.Sheet = value })
	addOption("--encoding", opts.Encoding, stored.Encoding, func(o *Options, value string) { o.Encoding = value })
	addOption("--header", string(opts.Header), stored.Header, func(o *Options, value string) { o.Header = HeaderMode(value) })
	addOption("--decimal", string(opts.Decimal), stored.Decimal, setDecimal)
	return attempts
}

func (a *readAttempt) withOption(flag, value string, set func(*Options, string)) *readAttempt {
	extended := &readAttempt{options: a.options, flags: append(slices.Clone(a.flags), flag+" "+value)}
	set(&extended.options, value)
	return extended
}

func (a *readAttempt) read(ctx context.Context, src Source) {
	options := a.options
	options.Notify = func(notice string) { a.notices = append(a.notices, notice) }
	a.result, a.err = readDataset(ctx, src, options)
}

// isComplete reports whether the attempt found every feature and category column of the training dataset.
func (a *readAttempt) isComplete() bool { return a.err == nil && a.countAbsentColumns() == 0 }

// isBetterThan compares an attempt with an earlier one. Of two errors, one about the file's content is the more useful to report.
func (a *readAttempt) isBetterThan(earlier *readAttempt) bool {
	switch {
	case a.isComplete():
		return true
	case earlier.err != nil:
		return earlier.hasOptionError() && !a.hasOptionError()
	default:
		return a.err == nil && a.countAbsentColumns() < earlier.countAbsentColumns()
	}
}

var fileOptionPattern = raw.LazyRegexp(`--(sheet|encoding|header|decimal)\b`)

// hasOptionError reports whether the attempt's error asks for one of the file options, or rejects one.
func (a *readAttempt) hasOptionError() bool {
	return a.err != nil && fileOptionPattern().MatchString(a.err.Error())
}

func (a *readAttempt) countAbsentColumns() int {
	if a.result.Array != nil && a.options.Training.Array == nil {
		return 0 // an array is matched by position
	}
	columns := a.mapNumbersByColumn()
	return slice.Count(a.options.Training.Columns, func(c dataset.Column) bool {
		_, found := columns[dataset.Fold(c.Name)]
		return c.Role.AffectsDistance() && !found
	})
}

// mapNumbersByColumn returns each column's numbers, or nil for a text column, by its folded name.
func (a *readAttempt) mapNumbersByColumn() map[string][]float64 {
	numbers := map[string][]float64{}
	for _, c := range a.result.Columns {
		numbers[dataset.Fold(c.Name)] = c.Numbers
	}
	return numbers
}

// measureMagnitudeGap sums, over the numeric columns, the distance between the mean logarithms of the new and the training values.
func (a *readAttempt) measureMagnitudeGap() (gap float64) {
	columns := a.mapNumbersByColumn()
	for _, trained := range a.options.Training.Columns {
		difference := meanLogMagnitude(columns[dataset.Fold(trained.Name)]) - meanLogMagnitude(trained.Numbers)
		if !math.IsNaN(difference) {
			gap += math.Abs(difference)
		}
	}
	return gap
}

// meanLogMagnitude skips zeros and missing values. It is NaN if there are no others.
func meanLogMagnitude(values []float64) float64 {
	var sum, valueCount float64
	for _, v := range values {
		if math.Abs(v) > 0 {
			sum += math.Log(math.Abs(v))
			valueCount++
		}
	}
	return sum / valueCount
}
