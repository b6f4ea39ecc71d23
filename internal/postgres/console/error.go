package console

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// QueryError is an error in a user's query, as opposed to a connection failure.
type QueryError struct {
	Message string
	Hint    string // a sentence, or empty
	// Position, Line and Column locate the error in the query. They are 1-based and count characters, not bytes. They are 0 if
	// the error has no location.
	Position, Line, Column int
}

func (e *QueryError) Error() string {
	text := e.Message
	if e.Position > 0 {
		text = fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, text)
	}
	if e.Hint != "" {
		text += ". " + e.Hint
	}
	return collapseWhitespace(text)
}

const readOnlyHint = "The console is read-only: enter one SELECT, WITH, VALUES or TABLE statement."

var blankSQLPattern = regexp.MustCompile(`^(\s|--.*|/\*(?s:.*?)\*/)*$`)

// convertQueryError converts a server error about the DECLARE CURSOR statement into a QueryError about sql. It returns other
// errors unchanged.
func convertQueryError(err error, sql string) error {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	if _, isConnectError := errors.AsType[*pgconn.ConnectError](err); !ok || isConnectError {
		return err
	}
	e := &QueryError{Message: pgErr.Message, Hint: pgErr.Hint}
	var prefix string
	if text, position := []rune(sql), int(pgErr.Position)-len(declareCursorPrefix); position > 0 && position <= len(text)+1 {
		prefix = string(text[:position-1])
		e.Position = position
		e.Line = 1 + strings.Count(prefix, "\n")
		e.Column = 1 + len([]rune(prefix[strings.LastIndexByte(prefix, '\n')+1:]))
	}
	const syntaxError, readOnlyTransaction, insufficientPrivilege = "42601", "25006", "42501"
	switch {
	case pgErr.Routine == "exec_parse_message" && pgErr.Code == syntaxError:
		e.Message, e.Hint = "there is more than one statement", readOnlyHint
	case pgErr.Routine == "transformDeclareCursorStmt":
		e.Message, e.Hint = "the query would change data", readOnlyHint
	case pgErr.Code == readOnlyTransaction, pgErr.Code == syntaxError && e.Position > 0 && blankSQLPattern.MatchString(prefix):
		e.Hint = readOnlyHint
	case pgErr.Code == insufficientPrivilege:
		e.Hint = "The console can read only the documented views."
	}
	return e
}
