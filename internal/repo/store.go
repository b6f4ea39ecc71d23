// Package repo stores datasets, runs and their results in PostgreSQL. It only reads and writes; use cases are in package service.
//
// Each exported method that writes is one transaction. Errors name the operation and the id, except those written for users: see
// wrapError.
package repo

//go:generate go tool -modfile=../../tools/sqlc/go.mod sqlc generate --file ../../sqlc.yaml

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

const (
	// work_mem lets ListRuns sort in memory. No query is long enough to gain from JIT compilation. Jobs that update one row would fail under
	// an isolation level above read committed. The keepalives release the locks of a client that disappears during a write; by default that
	// takes two hours.
	sessionSQL = `SET work_mem = '32MB'; SET jit = off; SET default_transaction_isolation = 'read committed';
		SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 6`
	// Other jobs need the rows that asynchronous commits lock, so the timeout releases the locks of a suspended process.
	asyncSessionSQL = sessionSQL + "; SET synchronous_commit = off; SET idle_in_transaction_session_timeout = '1min'"
	// With pgx's default of 4 connections, a few uploads would block page requests.
	maxConnections      = 12
	maxAsyncConnections = 6
	// Many processes share the server's max_connections, so idle connections are closed early.
	connectionIdleTimeout = 30 * time.Second
)

// A Store is a database with the current schema. It is safe for concurrent use.
type Store struct {
	pool    *pgxpool.Pool
	queries *query.Queries

	// async is for writes that a PostgreSQL crash may lose harmlessly: River's, heartbeats, shards and cached sums. It commits with
	// synchronous_commit off. Its pool is separate, so that page requests cannot delay a heartbeat past its timeout.
	async *Store

	// IsDiskFull reports whether the server's disk is full. It is nil unless the server is the embedded one, whose disk can be inspected.
	IsDiskFull func() bool
}

// Open connects to the database at url and migrates it.
func Open(ctx context.Context, url string) (*Store, error) {
	config, err := db.ParseURL(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = maxConnections
	}
	config.MaxConnIdleTime, config.HealthCheckPeriod = connectionIdleTimeout, connectionIdleTimeout
	// A prepared statement may switch to a generic plan, and ListRuns needs a plan for each combination of filters.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	s, err := newPooledStore(ctx, config.Copy(), sessionSQL)
	if err != nil {
		return nil, err
	}
	config.MaxConns = min(config.MaxConns, maxAsyncConnections)
	if s.async, err = newPooledStore(ctx, config, asyncSessionSQL); err != nil {
		s.pool.Close()
		return nil, err
	}
	if err = db.Migrate(ctx, s.pool); err == nil {
		if err = s.SyncDataViews(ctx); errors.Is(err, ErrDiskFull) {
			err = nil // the store must open, so that data can be deleted
		}
	}
	if err != nil {
		s.Close()
		if hasSQLState(err, codeDiskFull) {
			err = ErrDiskFull
		}
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	return s, nil
}

// newPooledStore creates a pool that connects lazily, and runs sessionSQL on each new connection.
func newPooledStore(ctx context.Context, config *pgxpool.Config, sessionSQL string) (*Store, error) {
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		registerArrayCodecs(conn.TypeMap())
		_, err := conn.Exec(ctx, sessionSQL)
		return err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	return &Store{pool: pool, queries: query.New(pool)}, err
}

// Close waits for queries in progress and closes every connection.
func (s *Store) Close() {
	s.pool.Close()
	s.async.pool.Close()
}

// ResetConnections closes every connection. Call it after one is lost, since the others are probably broken too.
func (s *Store) ResetConnections() {
	s.pool.Reset()
	s.async.pool.Reset()
}

// Ping checks that the database responds.
func (s *Store) Ping(ctx context.Context) error { return s.pool.Ping(ctx) }

// Pool returns the main connection pool.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

// RiverPool returns the pool for River, whose commits are asynchronous.
func (s *Store) RiverPool() *pgxpool.Pool { return s.async.pool }

// A transaction is a pgx.Tx with the generated queries bound to it.
type transaction struct {
	*query.Queries
	pgx.Tx
}

// withTransaction runs body in a transaction. It retries after a deadlock, since a cascading delete locks runs in no fixed order.
func (s *Store) withTransaction(ctx context.Context, body func(transaction) error) error {
	for {
		err := pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return body(transaction{query.New(tx), tx}) })
		if !hasSQLState(err, codeDeadlockDetected) {
			return err
		}
	}
}
