package repo

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Errors that the user can correct. Test for them with errors.Is. The matching error's message is one line written for users.
var (
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("conflict") // a name is in use, or a task does not have the required status
	ErrInvalid  = errors.New("invalid")  // a name, note, sort key or dataset failed validation
)

// ErrDiskFull reports that a write was rolled back because the database's disk is full.
var ErrDiskFull = errors.New("the database's disk is full: free some space there, or delete datasets or runs, then try again")

// PostgreSQL's SQLSTATE codes.
const (
	codeDiskFull                 = "53100"
	codeTooManyConnections       = "53300"
	codeIdleInTransactionTimeout = "25P03"
	codeForeignKeyViolation      = "23503"
	codeUniqueViolation          = "23505"
	codeDeadlockDetected         = "40P01"
)

// A userError has a one-line message for users, and matches the sentinel error kind.
type userError struct {
	kind    error
	message string
}

func (e userError) Error() string { return e.message }
func (e userError) Unwrap() error { return e.kind }

func newUserError(kind error, format string, args ...any) error {
	return userError{kind, fmt.Sprintf(format, args...)}
}

// NewConflictError returns an error that matches ErrConflict, with a message for users.
func NewConflictError(format string, args ...any) error {
	return newUserError(ErrConflict, format, args...)
}

func newDatasetNotFoundError(id int64) error {
	return newUserError(ErrNotFound, "there is no dataset %d: see the list of datasets", id)
}

func newRunNotFoundError(id int64) error {
	return newUserError(ErrNotFound, "there is no run %d: see the list of runs", id)
}

// replaceNoRows returns replacement if err is pgx.ErrNoRows, and otherwise err.
func replaceNoRows(err, replacement error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return replacement
	}
	return err
}

// An operationError is an unexpected error with the storage operation that failed, such as "load run 7".
type operationError struct {
	operation string
	cause     error
}

func (e operationError) Error() string { return e.operation + ": " + e.cause.Error() }
func (e operationError) Unwrap() error { return e.cause }

// wrapError prefixes *err with the formatted operation. Methods of Store defer it. It leaves nil, errors that are written for users
// and errors that already name an operation unchanged, and replaces PostgreSQL's disk-full error by ErrDiskFull.
func wrapError(err *error, operationFormat string, args ...any) {
	switch {
	case *err == nil:
	case hasSQLState(*err, codeDiskFull):
		*err = ErrDiskFull
	case errors.Is(*err, ErrDiskFull), errors.Is(*err, model.ErrCancelled):
	case errors.As(*err, new(userError)), errors.As(*err, new(model.MemoryBudgetError)), errors.As(*err, new(operationError)):
	default:
		*err = operationError{operation: fmt.Sprintf(operationFormat, args...), cause: *err}
	}
}

// IsConnectionError reports whether err is a lost or refused connection, so that a retry may succeed.
func IsConnectionError(err error) bool {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		const connectionExceptionClass, shutdownPrefix = "08", "57P0" // SQLSTATE prefixes
		return strings.HasPrefix(pgErr.Code, connectionExceptionClass) || strings.HasPrefix(pgErr.Code, shutdownPrefix) ||
			pgErr.Code == codeTooManyConnections || pgErr.Code == codeIdleInTransactionTimeout
	}
	_, isConnectError := errors.AsType[*pgconn.ConnectError](err) // includes DNS failures while the server's host restarts
	_, isNetworkError := errors.AsType[*net.OpError](err)
	return isConnectError || isNetworkError || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

func hasSQLState(err error, code string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == code
}
