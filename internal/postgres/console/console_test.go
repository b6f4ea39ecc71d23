package console

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertEqual[T any](t *testing.T, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("got %#v, expected %#v", actual, expected)
	}
}

func assertErrorContains(t *testing.T, err error, substring string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), substring) {
		t.Errorf("got %v, expected an error containing %q", err, substring)
	}
}

// execSQL runs statements on a new connection, like psql.
func execSQL(t testing.TB, url, sql string) error {
	conn, err := connect(t.Context(), url)
	if err != nil {
		return err
	}
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), sql)
	return err
}

// newMigratedDatabase returns the owner's URL of a migrated database that also has an updatable view named notes.
func newMigratedDatabase(t testing.TB) string {
	t.Helper()
	ownerURL := pgtest.NewDatabase(t)
	pool, err := pgxpool.New(t.Context(), ownerURL)
	requireNoError(t, err)
	defer pool.Close()
	requireNoError(t, db.Migrate(t.Context(), pool))
	requireNoError(t, execSQL(t, ownerURL, `
		CREATE TABLE store.notes AS SELECT 'original' AS note;
		CREATE VIEW public.notes AS TABLE store.notes;
		CREATE TABLE public.unrelated (x int);
		CREATE VIEW public.unrelated_view AS TABLE public.unrelated`))
	return ownerURL
}

func openConsole(t testing.TB, ownerURL, readerURL string) *Console {
	t.Helper()
	c, err := Open(t.Context(), ownerURL, readerURL)
	requireNoError(t, err)
	return c
}

func assertNotesUnchanged(t *testing.T, c *Console) {
	t.Helper()
	result, err := c.Query(t.Context(), "TABLE notes", PageLimits)
	requireNoError(t, err)
	assertEqual(t, result.Rows, [][]Cell{{{Text: "original"}}})
}

func parseURL(t *testing.T, text string) *url.URL {
	t.Helper()
	u, err := url.Parse(text)
	requireNoError(t, err)
	return u
}

// createLoginRole creates a role named after the test's database plus suffix, and returns its name and URL.
func createLoginRole(t *testing.T, ownerURL, suffix string) (name, roleURL string) {
	t.Helper()
	u := parseURL(t, ownerURL)
	name = u.Path[1:] + suffix
	requireNoError(t, execSQL(t, ownerURL, "CREATE ROLE "+name+" LOGIN PASSWORD 'secret'"))
	u.User = url.UserPassword(name, "secret")
	return name, u.String()
}

func TestOpen_ConcurrentCallsShareReaderRole(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	consoles, errs := make([]*Console, 6), make([]error, 6)
	var wg sync.WaitGroup
	for i := range consoles {
		wg.Go(func() { consoles[i], errs[i] = Open(t.Context(), ownerURL, "") })
	}
	wg.Wait()
	requireNoError(t, errors.Join(errs...))
	for _, c := range consoles {
		assertNotesUnchanged(t, c)
	}
}

func TestReaderURL_RoleCanOnlySelectFromViews(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	reader, err := openConsole(t, ownerURL, "").ReaderURL()
	requireNoError(t, err)
	requireNoError(t, execSQL(t, reader, "TABLE notes"))
	const writable = "SET transaction_read_only = off; "
	for _, sql := range []string{
		"TABLE store.reader",
		"TABLE unrelated",
		"TABLE unrelated_view",
		"SET ROLE mmdcritic",
		"SET SESSION AUTHORIZATION mmdcritic",
		writable + "DELETE FROM notes",
		writable + "CREATE TABLE public.mine (x int)",
		writable + "SELECT lo_create(0)",
	} {
		assertErrorContains(t, execSQL(t, reader, sql), "permission denied")
	}

	u := parseURL(t, reader)
	password, _ := u.User.Password()
	u.User = url.UserPassword("mmdcritic", password)
	assertErrorContains(t, execSQL(t, u.String(), "SELECT 1"), "password authentication failed")

	requireNoError(t, execSQL(t, reader, writable+"ALTER ROLE CURRENT_USER PASSWORD 'changed'"))
	assertNotesUnchanged(t, openConsole(t, ownerURL, ""))
}

func TestOpen_OwnerWithoutCreateRole(t *testing.T) {
	t.Parallel()
	adminURL := newMigratedDatabase(t)
	name, ownerURL := createLoginRole(t, adminURL, "_owner")
	requireNoError(t, execSQL(t, adminURL, fmt.Sprintf(
		"GRANT USAGE ON SCHEMA store TO %s; GRANT ALL ON ALL TABLES IN SCHEMA store, public TO %[1]s WITH GRANT OPTION", name)))

	_, err := openConsole(t, ownerURL, "").Query(t.Context(), "SELECT 1", PageLimits)
	assertErrorContains(t, err, "permission denied to create role")
	disabledErr, ok := errors.AsType[*DisabledError](err)
	if !ok {
		t.Fatalf("got a %T, expected a *DisabledError", err)
	}
	requireNoError(t, execSQL(t, adminURL, disabledErr.SQL))
	defer func() {
		requireNoError(t, execSQL(t, adminURL, "ALTER ROLE mmdcritic_reader RENAME TO "+name+"_reader"))
	}() // frees the name for a rerun with -count
	reader := parseURL(t, ownerURL)
	reader.User = url.UserPassword("mmdcritic_reader", "choose one")
	assertNotesUnchanged(t, openConsole(t, ownerURL, reader.String()))

	// A reader role that was created while the owner had CREATEROLE remains usable.
	openConsole(t, adminURL, "")
	assertNotesUnchanged(t, openConsole(t, ownerURL, ""))
}

func TestOpen_RejectsPrivilegedReaderRole(t *testing.T) {
	t.Parallel()
	ownerURL := newMigratedDatabase(t)
	name, member := createLoginRole(t, ownerURL, "_member")
	group, _ := createLoginRole(t, ownerURL, "_group")
	requireNoError(t, execSQL(t, ownerURL, fmt.Sprintf("ALTER ROLE %s NOINHERIT; GRANT %s TO %[1]s; GRANT USAGE ON SCHEMA store TO %[2]s", name, group)))
	for _, reader := range []string{ownerURL, member} {
		_, err := openConsole(t, ownerURL, reader).Query(t.Context(), "SELECT 1", PageLimits)
		assertErrorContains(t, err, "has more privileges")
	}
}

func TestReplaceCredentials_RemovesOwnerParameters(t *testing.T) {
	t.Parallel()
	for _, ownerURL := range []string{
		"postgres://owner:secret@db:5433/?sslmode=disable&pool_max_conns=3",
		"postgresql://db:5433?user=owner&password=secret%20secret&sslmode=disable",
		`host=db user=owner password = 'secret \' secret' port=5433 sslmode=disable pool_max_conns=3`,
	} {
		reader := replaceCredentials(ownerURL, "r", "pw", "it's mine")
		for _, credential := range []string{"owner", "secret"} {
			if !strings.Contains(ownerURL, credential) || strings.Contains(reader, credential) {
				t.Errorf("%q was rewritten to %q, expected %q only in the first", ownerURL, reader, credential)
			}
		}
		c, err := pgx.ParseConfig(reader)
		requireNoError(t, err)
		assertEqual(t, fmt.Sprintln(c.User, c.Password, c.Host, c.Port, c.Database, c.RuntimeParams["pool_max_conns"]), "r pw db 5433 it's mine \n")
	}
}
