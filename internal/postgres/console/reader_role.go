package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// ensureReaderRole returns the URL of a role that can log in and select from the views, and has no other privileges.
func ensureReaderRole(ctx context.Context, owner *pgx.Conn, ownerURL, readerURL, database string) (string, error) {
	var createErr error
	if readerURL == "" {
		var name, password string
		if err := owner.QueryRow(ctx, "SELECT name, password FROM store.reader").Scan(&name, &password); err != nil {
			return "", err
		}
		// createErr matters only if the role does not already exist from an earlier start.
		createErr = execGeneratedSQL(ctx, owner, createRoleSQL, name, password)
		readerURL = replaceCredentials(ownerURL, name, password, database)
	}
	reader, err := connect(ctx, readerURL)
	if err != nil {
		return "", cmp.Or(createErr, err)
	}
	defer reader.Close(ctx)
	var name string
	var privileged bool
	if err := reader.QueryRow(ctx, checkPrivilegesSQL).Scan(&name, &privileged); err != nil {
		return "", err
	}
	if privileged {
		return "", errors.New("role " + name + " has more privileges than reading the views")
	}
	return readerURL, execGeneratedSQL(ctx, owner, grantViewsSQL, name)
}

// searchPath puts public first, so that a dataset called runs does not hide that view.
const searchPath = "public, data"

// createRoleSQL generates the statements that create the role. If it exists they reset its password, which a role can change.
const createRoleSQL = `
SELECT format('%s ROLE %I LOGIN PASSWORD %L; ALTER ROLE %2$I SET default_transaction_read_only = on; '
              'ALTER ROLE %2$I SET search_path = ` + searchPath + `; GRANT CONNECT ON DATABASE %4$I TO %2$I',
              CASE WHEN EXISTS (SELECT FROM pg_roles WHERE rolname = $1::text) THEN 'ALTER' ELSE 'CREATE' END,
              $1::text, $2::text, current_database())`

// grantViewsSQL generates grants only for views over the store schema, because the database may contain unrelated views.
const grantViewsSQL = `
SELECT DISTINCT format(CASE v.relnamespace WHEN 'data'::regnamespace THEN 'GRANT USAGE ON SCHEMA data TO %2$I; ' ELSE '' END || 'GRANT SELECT ON %1$s TO %2$I',
                       v.oid::regclass, $1::text)
FROM pg_class v
JOIN pg_rewrite r ON r.ev_class = v.oid
JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid AND d.refclassid = 'pg_class'::regclass
JOIN pg_class t ON t.oid = d.refobjid
WHERE v.relkind = 'v' AND v.relnamespace IN ('public'::regnamespace, 'data'::regnamespace) AND t.relnamespace = 'store'::regnamespace
  AND NOT has_table_privilege($1::text, v.oid, 'SELECT')`

// checkPrivilegesSQL reports whether any role that the session user is a member of has more privileges than a reader needs.
const checkPrivilegesSQL = `
SELECT session_user::text, bool_or(rolsuper OR rolcreaterole OR has_schema_privilege(oid, 'store', 'USAGE')
                                   OR rolname ~ '^pg_(execute_server|(read|write)_server|signal)')
FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER')`

// execGeneratedSQL runs query and then executes the statements that it returns, so that the server does the quoting.
func execGeneratedSQL(ctx context.Context, owner *pgx.Conn, query string, args ...any) error {
	return pgx.BeginFunc(ctx, owner, func(tx pgx.Tx) error {
		// PostgreSQL fails one of two concurrent updates to a role or a grant, so the lock serializes them.
		if _, err := tx.Exec(ctx, "LOCK TABLE store.reader IN EXCLUSIVE MODE"); err != nil {
			return err
		}
		rows, _ := tx.Query(ctx, query, args...)
		statements, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil {
			return err
		}
		_, err = tx.Exec(ctx, strings.Join(statements, ";"))
		return err
	})
}

func manualSetupSQL(database string) string {
	return fmt.Sprintf("CREATE ROLE mmdcritic_reader LOGIN PASSWORD 'choose one'; GRANT CONNECT ON DATABASE %s TO mmdcritic_reader; "+
		"ALTER ROLE mmdcritic_reader SET search_path = "+searchPath+";",
		pgx.Identifier{database}.Sanitize())
}

// replaceCredentials replaces the user and password in a URL or keyword/value connection string; name and password must not
// need quoting. It also sets the database, which would otherwise default to the role's name.
func replaceCredentials(connString, name, password, database string) string {
	u, err := url.Parse(connString)
	if err != nil || !strings.HasPrefix(u.Scheme, "postgres") {
		quoted := strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(database)
		return fmt.Sprintf("%s user=%s password=%s dbname='%s'", ownerParameterPattern.ReplaceAllString(connString, ""), name, password, quoted)
	}
	u.User, u.Path = url.UserPassword(name, password), "/"+database
	u.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(u.RawQuery, "&"), ownerParameterPattern.MatchString), "&")
	return u.String()
}

// ownerParameterPattern matches the connection parameters that apply only to the owner: credentials and pool settings.
var ownerParameterPattern = regexp.MustCompile(`\b(user|password|pool_\w+)\s*=\s*('(\\.|[^'])*'|(\\.|\S)*)`)
