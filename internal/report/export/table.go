package export

import (
	"runtime"
	"strings"
)

// A batchedTable is a list of functions that each load one batch, so that the whole table is never in memory. It has at least
// one batch, and all batches have the same columns.
type batchedTable []func() (rowBatch, error)

type rowBatch struct {
	rowCount int
	columns  []namedColumn
}

type namedColumn struct {
	name string
	columnValues
}

func (b *rowBatch) addColumn(name string, c columnValues) {
	b.columns = append(b.columns, namedColumn{name, c})
}

// addUserColumns adds columns from the user's data. The application's columns keep their names, which scripts depend on, so a
// user column whose name conflicts gets the suffix "_original". Names are compared case-insensitively, as DuckDB and Spark do.
func (b *rowBatch) addUserColumns(userColumns []namedColumn) {
	usedNames, userNames := map[string]bool{}, map[string]bool{}
	for _, c := range b.columns {
		usedNames[strings.ToLower(c.name)] = true
	}
	for _, c := range userColumns {
		userNames[strings.ToLower(c.name)] = true
	}
	for _, c := range userColumns {
		name := strings.ToValidUTF8(c.name, "\uFFFD")
		for conflicts := usedNames[strings.ToLower(name)]; conflicts; conflicts = usedNames[strings.ToLower(name)] || userNames[strings.ToLower(name)] {
			name += "_original"
		}
		usedNames[strings.ToLower(name)] = true
		b.addColumn(name, c.columnValues)
	}
}

// streamBatches loads and encodes several batches concurrently, and writes them in order.
func (t batchedTable) streamBatches[Encoded any](encode func(b rowBatch, isFirst bool) (Encoded, error), write func(Encoded) error) error {
	const maxInFlight = 4 // each holds a database connection while it loads
	type encodeResult struct {
		encoded Encoded
		err     error
	}
	var inFlight []chan encodeResult
	defer func() {
		for _, pending := range inFlight {
			<-pending
		}
	}()
	for next := 0; next < len(t) || len(inFlight) > 0; {
		for ; next < len(t) && len(inFlight) < min(runtime.GOMAXPROCS(0)+1, maxInFlight); next++ {
			done := make(chan encodeResult, 1)
			inFlight = append(inFlight, done)
			go func(i int) {
				var result encodeResult
				b, err := t[i]()
				if result.err = err; err == nil {
					result.encoded, result.err = encode(b, i == 0)
				}
				done <- result
			}(next)
		}
		result := <-inFlight[0]
		if inFlight = inFlight[1:]; result.err != nil {
			return result.err
		}
		if err := write(result.encoded); err != nil {
			return err
		}
	}
	return nil
}
