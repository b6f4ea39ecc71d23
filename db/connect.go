package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// connectTimeout applies unless the URL sets connect_timeout. Behind a firewall that drops packets, pgx would otherwise hang for two
// minutes.
const connectTimeout = 20 * time.Second

// ParseURL parses a database URL, which may include pgxpool's parameters.
func ParseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, connectTimeout)
	return config, nil
}

// explainConnectError adds advice to a connection error. pgx lists every attempt, so this extracts the server's error: otherwise a wrong
// password would be reported after a TLS failure.
func explainConnectError(err error) error {
	if _, isConnectError := errors.AsType[*pgconn.ConnectError](err); !isConnectError {
		return err
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return fmt.Errorf("%w: check DATABASE_URL and the server's log", pgErr)
	}
	return fmt.Errorf("%w: check DATABASE_URL, and that the server is running and reachable", err)
}

// checkEncoding rejects a database whose encoding would misinterpret UTF-8. SQL_ASCII is accepted, since it stores bytes unchanged.
func checkEncoding(ctx context.Context, pool *pgxpool.Pool) error {
	var encoding string
	if err := pool.QueryRow(ctx, "SHOW server_encoding").Scan(&encoding); err != nil || encoding == "UTF8" || encoding == "SQL_ASCII" {
		return err
	}
	return fmt.Errorf("its encoding is %s, which would corrupt UTF-8 text: create it with ENCODING 'UTF8' TEMPLATE template0", encoding)
}
