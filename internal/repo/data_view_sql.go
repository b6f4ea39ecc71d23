package repo

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// PostgreSQL's limits.
const (
	maxIdentifierBytes = 63
	maxViewColumns     = 1600
)

const rowIndexColumn = "row_index"

// buildDataViewSQL returns the statements that create the view called name on the chunks of d. textTypes has the type of each text slot.
//
// The innermost query detoasts each array once per chunk, and OFFSET 0 stops the planner from moving that work to each row. The planner
// still removes the arrays that a query does not use. It also prevents a parallel plan, which would copy a chunk's arrays with every row.
func buildDataViewSQL(name string, d Dataset, textTypes []sqlType) string {
	columnNames, numberCount := d.ListViewColumns(), slice.Count(d.Summary.Columns, isFeatureColumn)
	numbers, readNumber := "numbers || ''::bytea", "store.read_float64(numbers, %d * 8 * position + %d * 8)"
	if usesNumberArray(numberCount) {
		numbers, readNumber = "array_cat(number_array, NULL)", "numbers[%d * position + (%d + 1)]"
	}
	selected, numberSlot, textSlot := []string{"first_row + position AS " + rowIndexColumn}, 0, 0
	for i, c := range d.Summary.Columns {
		var value string
		if isFeatureColumn(c) {
			value = "nullif(" + fmt.Sprintf(readNumber, numberCount, numberSlot) + ", 'NaN')"
			if c.DateOrder != "" {
				value = "to_timestamp(" + value + ") AT TIME ZONE 'UTC'"
			}
			numberSlot++
		} else {
			value = fmt.Sprintf("nullif(texts[position + 1][%d], '')::%s", textSlot+1, textTypes[textSlot])
			textSlot++
		}
		if columnNames[i] != "" {
			selected = append(selected, value+" AS "+columnNames[i])
		}
	}
	comment := fmt.Sprintf("The rows of dataset %d.", d.ID)
	if omittedCount := len(d.Summary.Columns) + 1 - len(selected); omittedCount > 0 {
		comment += fmt.Sprintf(" %d columns exceed the limit of a view, and are only in dataset_rows.", omittedCount)
	}
	return fmt.Sprintf(`CREATE VIEW %[1]s AS SELECT %[2]s FROM (
			SELECT first_row, generate_series(0, row_count - 1) AS position, numbers, texts FROM (
				SELECT first_row, row_count, %[3]s AS numbers, store.expand_texts(texts) AS texts FROM store.dataset_chunks WHERE dataset_id = %[4]d OFFSET 0
			) chunk
		) chunk_row;
		COMMENT ON VIEW %[1]s IS '%[5]s'`, name, strings.Join(selected, ", "), numbers, d.ID, comment)
}

func isFeatureColumn(c dataset.ColumnSummary) bool { return c.Role == dataset.Feature }

// ListViewColumns returns the quoted name of each column of d in its view, or "" for a column past the view's limit. The label and the id
// are always within it. A name that is too long or repeated is truncated and numbered.
func (d Dataset) ListViewColumns() []string {
	columns := d.Summary.Columns
	isKey := func(c dataset.ColumnSummary) bool { return c.Role == dataset.Label || c.Role == dataset.ID }
	names, isTaken, freeCount := make([]string, len(columns)), map[string]bool{rowIndexColumn: true, "": true}, maxViewColumns-1-slice.Count(columns, isKey)
	var renamedIndexes []int // named last, so that they displace no column that can keep its name
	for i, c := range columns {
		if !isKey(c) {
			if freeCount--; freeCount < 0 {
				continue
			}
		}
		if name := escape(c.Name); isTaken[name] || len(name) > maxIdentifierBytes {
			renamedIndexes = append(renamedIndexes, i)
		} else {
			names[i], isTaken[name] = pgx.Identifier{name}.Sanitize(), true
		}
	}
	for _, i := range renamedIndexes {
		base := cmp.Or(escape(columns[i].Name), "column")
		name := truncateIdentifier(base, "")
		for number := 2; isTaken[name]; number++ {
			name = truncateIdentifier(base, fmt.Sprint("_", number))
		}
		names[i], isTaken[name] = pgx.Identifier{name}.Sanitize(), true
	}
	return names
}

// truncateIdentifier returns name followed by suffix, with name cut at a character boundary so that the result fits an identifier.
func truncateIdentifier(name, suffix string) string {
	return strings.ToValidUTF8(name[:min(len(name), max(maxIdentifierBytes-len(suffix), 0))], "") + suffix
}
