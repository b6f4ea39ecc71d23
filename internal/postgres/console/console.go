// Package console runs users' SQL queries, read-only, against the documented views.
//
// The security boundary is a login role, the reader, that has only SELECT on those views. In addition, each query runs on its
// own connection, in a read-only transaction that is never committed, with limits on time, rows and bytes.
package console

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/semaphore"

	"github.com/mmdcritic/mmdcritic/db"
)

// maxConcurrentQueries limits the console's connections, so that some remain for the application. Further queries wait.
const maxConcurrentQueries = 8

// Console runs queries as the reader role. It is safe for concurrent use, holds no open connection, and needs no Close.
type Console struct {
	readerURL   string
	disabledErr error // a *DisabledError if there is no usable reader role
	querySlots  *semaphore.Weighted
}

// Open sets up the reader role of a migrated database and grants it SELECT on the views.
//
// If readerURL is empty, Open creates the role, which requires CREATEROLE. An unusable reader role is not an error here,
// because the rest of the application does not need one: the console is then disabled, and each method returns a
// [*DisabledError].
func Open(ctx context.Context, ownerURL, readerURL string) (*Console, error) {
	owner, err := connect(ctx, ownerURL)
	if err != nil {
		return nil, fmt.Errorf("open the SQL console: %w", err)
	}
	defer owner.Close(ctx)
	var database string
	if err := owner.QueryRow(ctx, "SELECT current_database()").Scan(&database); err != nil {
		return nil, fmt.Errorf("open the SQL console: %w", err)
	}
	c := &Console{querySlots: semaphore.NewWeighted(maxConcurrentQueries)}
	if c.readerURL, err = ensureReaderRole(ctx, owner, ownerURL, readerURL, database); err != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		c.disabledErr = &DisabledError{Reason: collapseWhitespace(err.Error()), SQL: manualSetupSQL(database)}
	}
	return c, nil
}

// ReaderURL returns the reader role's connection URL, including its password, for psql, pandas or a BI tool.
func (c *Console) ReaderURL() (string, error) { return c.readerURL, c.disabledErr }

// DisabledError reports that there is no usable reader role, and how to create one.
type DisabledError struct {
	Reason string
	SQL    string // creates the role; an administrator runs it and then sets MMDCRITIC_READER_URL
}

func (e *DisabledError) Error() string {
	return fmt.Sprintf("the SQL console is disabled (%s): have an administrator run `%s`, then set MMDCRITIC_READER_URL to connect as that role", e.Reason, e.SQL)
}

// withReaderConn calls use with a new connection of the reader role, and closes it afterwards. Connections are never reused.
func (c *Console) withReaderConn(ctx context.Context, use func(*pgx.Conn) error) error {
	if c.disabledErr != nil {
		return c.disabledErr
	}
	if err := c.querySlots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.querySlots.Release(1)
	conn, err := connect(ctx, c.readerURL)
	if err != nil {
		return err
	}
	defer func() {
		conn.Close(ctx)
		<-conn.PgConn().CleanupDone() // waits until the cancel request for an interrupted query has been sent
	}()
	return use(conn)
}

// connect opens one connection. url may contain pgxpool parameters, which are not sent because the server would reject them.
func connect(ctx context.Context, url string) (*pgx.Conn, error) {
	config, err := db.ParseURL(url)
	if err != nil {
		return nil, err
	}
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	return pgx.ConnectConfig(ctx, config.ConnConfig)
}

func collapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }
