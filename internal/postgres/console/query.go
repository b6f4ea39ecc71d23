package console

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
	"github.com/jackc/pgx/v5/pgtype"
)

// Limits bound a query. Exceeding Timeout is an error; exceeding MaxRows or MaxBytes truncates the result.
type Limits struct {
	Timeout  time.Duration
	MaxRows  int
	MaxBytes int64 // total size of the cells' text
}

var (
	// PageLimits applies to a result shown in a browser.
	PageLimits = Limits{Timeout: 15 * time.Second, MaxRows: 1000, MaxBytes: 2 << 20}
	// TerminalLimits applies to a result that is buffered in memory and printed as a table.
	TerminalLimits = Limits{Timeout: 10 * time.Minute, MaxRows: 100_000, MaxBytes: 256 << 20}
	// ExportLimits applies to a result that is streamed as CSV.
	ExportLimits = Limits{Timeout: 30 * time.Minute, MaxRows: 100_000_000, MaxBytes: 16 << 30}
)

const (
	// declareCursorPrefix is prepended to the user's SQL, which makes the server reject anything but a single query.
	declareCursorPrefix = "DECLARE result NO SCROLL CURSOR FOR "
	// fetchRowCount is the number of rows per FETCH. The server buffers them all before it sends any.
	fetchRowCount = 5000
	// maxRowBytes limits the memory used by one message from the server.
	maxRowBytes = 64 << 20
)

// ResultColumn describes a column of a query result.
type ResultColumn struct {
	Name    string
	Numeric bool
}

// Cell is one value of a result, in PostgreSQL's text format.
type Cell struct {
	Text string
	Null bool
}

// Result holds the columns and rows that a query returned.
type Result struct {
	Columns          []ResultColumn
	Rows             [][]Cell
	TruncationNotice string // names the limit that truncated the result; empty if it is complete
	Elapsed          time.Duration
}

// Query runs one SELECT, WITH, VALUES or TABLE statement. An error in the query itself is a [*QueryError].
func (c *Console) Query(ctx context.Context, sql string, limits Limits) (*Result, error) {
	start := time.Now()
	var result Result
	var err error
	if result.TruncationNotice, err = c.streamQuery(ctx, sql, limits, &result); err != nil {
		return nil, err
	}
	result.Elapsed = time.Since(start)
	return &result, nil
}

// A rowSink receives a streamed result: the header once, then each row. The row slice is reused between calls.
type rowSink interface {
	writeHeader([]ResultColumn) error
	writeRow([]Cell) error
}

func (r *Result) writeHeader(columns []ResultColumn) error {
	r.Columns = columns
	return nil
}

func (r *Result) writeRow(cells []Cell) error {
	r.Rows = append(r.Rows, slices.Clone(cells))
	return nil
}

func (c *Console) streamQuery(ctx context.Context, sql string, limits Limits, sink rowSink) (truncationNotice string, err error) {
	if strings.ContainsRune(sql, 0) {
		return "", &QueryError{Message: "the query contains a NUL character", Hint: "Remove it."}
	}
	ctx, cancel := context.WithTimeout(ctx, limits.Timeout)
	defer cancel()
	deadline, _ := ctx.Deadline()
	err = c.withReaderConn(ctx, func(conn *pgx.Conn) (err error) {
		cursor := queryCursor{conn: conn.PgConn(), limits: limits, deadline: deadline, sink: sink}
		truncationNotice, err = cursor.readRows(ctx, sql)
		return err
	})
	if err != nil && !time.Now().Before(deadline) {
		return "", &QueryError{Message: fmt.Sprintf("the query exceeded the timeout of %s", limits.Timeout), Hint: "Narrow it with WHERE or LIMIT."}
	}
	return truncationNotice, convertQueryError(err, sql)
}

// A queryCursor streams the rows of one query to a rowSink.
type queryCursor struct {
	conn      *pgconn.PgConn
	limits    Limits
	deadline  time.Time
	sink      rowSink
	rowCount  int
	byteCount int64
}

// readRows runs sql and streams its rows. It leaves the transaction open; closing the connection rolls it back.
func (c *queryCursor) readRows(ctx context.Context, sql string) (truncationNotice string, err error) {
	const overheadBytes = 1 << 16 // for a row's framing, and for messages other than rows
	c.conn.Frontend().SetMaxBodyLen(int(min(c.limits.MaxBytes, maxRowBytes)) + overheadBytes)
	// By default PostgreSQL optimizes a cursor's plan for the first 10% of its rows.
	if err := c.conn.Exec(ctx, "BEGIN READ ONLY; SET LOCAL search_path = "+searchPath+"; SET LOCAL cursor_tuple_fraction = 1").Close(); err != nil {
		return "", err
	}
	declared, err := c.startStatement(ctx, declareCursorPrefix+sql)
	if err != nil {
		return "", err
	}
	if _, err := declared.Close(); err != nil {
		return "", err
	}
	for {
		previousCount, requestedCount := c.rowCount, min(fetchRowCount, c.limits.MaxRows-c.rowCount+1) // one extra row detects truncation
		truncationNotice, err := c.fetchRows(ctx, requestedCount)
		if sizeErr, ok := errors.AsType[*pgproto3.ExceededMaxBodyLenErr](err); ok {
			return "", &QueryError{Message: fmt.Sprintf("a row of %d bytes is too large to show", sizeErr.ActualBodyLen), Hint: "Select less of it, as with left(text, 1000)."}
		}
		if err != nil || truncationNotice != "" || c.rowCount < previousCount+requestedCount {
			return truncationNotice, err
		}
	}
}

// startStatement starts one statement. It first sets the server's timeouts to the remaining time, so that the query stops even
// if this process is killed. They are set for every statement because a query can change them.
func (c *queryCursor) startStatement(ctx context.Context, statement string) (*pgconn.ResultReader, error) {
	remainingMillis := max(time.Until(c.deadline).Milliseconds(), 0) + 1
	setTimeoutsSQL := fmt.Sprintf("SET LOCAL statement_timeout = %d; SET LOCAL idle_in_transaction_session_timeout = %[1]d", remainingMillis)
	if err := c.conn.Exec(ctx, setTimeoutsSQL).Close(); err != nil {
		return nil, err
	}
	return c.conn.ExecParams(ctx, statement, nil, nil, nil, nil), nil
}

func (c *queryCursor) fetchRows(ctx context.Context, rowCount int) (truncationNotice string, err error) {
	result, err := c.startStatement(ctx, fmt.Sprintf("FETCH %d FROM result", rowCount))
	if err != nil {
		return "", err
	}
	columns := describeColumns(result.FieldDescriptions())
	hasRow := result.NextRow()
	if !hasRow {
		if _, err := result.Close(); err != nil {
			return "", err
		}
	}
	// The header is written only after the first FETCH succeeds, so that a failed query writes nothing.
	if c.rowCount == 0 {
		if err := c.sink.writeHeader(columns); err != nil {
			return "", err
		}
	}
	cells := make([]Cell, len(columns))
	for ; hasRow; hasRow = result.NextRow() {
		for i, value := range result.Values() {
			cells[i] = Cell{Text: string(value), Null: value == nil}
			c.byteCount += int64(len(value))
		}
		if c.rowCount == c.limits.MaxRows {
			return fmt.Sprintf("The result was truncated at the limit of %d rows.", c.rowCount), nil
		}
		if c.byteCount > c.limits.MaxBytes {
			return fmt.Sprintf("The result was truncated after %d rows, at the limit of %.4g MiB.", c.rowCount, float64(c.limits.MaxBytes)/(1<<20)), nil
		}
		if err := c.sink.writeRow(cells); err != nil {
			return "", err
		}
		c.rowCount++
	}
	_, err = result.Close()
	return "", err
}

func describeColumns(fields []pgconn.FieldDescription) []ResultColumn {
	columns := make([]ResultColumn, len(fields))
	for i, field := range fields {
		columns[i].Name = field.Name
		switch field.DataTypeOID {
		case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.Float4OID, pgtype.Float8OID, pgtype.NumericOID:
			columns[i].Numeric = true
		}
	}
	return columns
}
