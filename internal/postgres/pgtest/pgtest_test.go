package pgtest

import (
	"testing"

	"github.com/jackc/pgx/v5"
)

func TestMain(m *testing.M) { Main(m) }

func TestNewDatabase_CreatesEmptyWritableDatabase(t *testing.T) {
	for range 2 {
		conn, err := pgx.Connect(t.Context(), NewDatabase(t))
		requireNoError(t, err)
		_, err = conn.Exec(t.Context(), "CREATE SCHEMA store; CREATE TABLE public.t (x int)")
		requireNoError(t, err)
		requireNoError(t, conn.Close(t.Context()))
	}
}
