package console

import (
	"net/url"
	"strconv"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

func TestForward_AcceptsOnlyReaderRole(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	c := openConsole(t, ownerURL, "")
	f, err := c.Forward(t.Context(), 0)
	requireNoError(t, err)
	defer f.Close()
	requireNoError(t, execSQL(t, f.URL(), "TABLE notes"))

	u := parseURL(t, f.URL())
	assertEqual(t, u.Hostname(), "127.0.0.1")
	u.User = url.UserPassword(u.User.Username(), "guess")
	assertErrorContains(t, execSQL(t, u.String(), "SELECT 1"), "password authentication failed")
	u.User = parseURL(t, ownerURL).User
	assertErrorContains(t, execSQL(t, u.String(), "SELECT 1"), "accepts only")

	port, err := strconv.Atoi(u.Port())
	requireNoError(t, err)
	_, err = c.Forward(t.Context(), port)
	assertErrorContains(t, err, "choose another port")

	conn, err := pgconn.Connect(t.Context(), f.URL())
	requireNoError(t, err)
	defer conn.Close(t.Context())
	requireNoError(t, f.Close())
	if err := conn.Ping(t.Context()); err == nil {
		t.Error("a connection is still open after Close")
	}
}
