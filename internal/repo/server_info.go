package repo

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
)

// DescribeServer returns PostgreSQL's version, and the database's name, host and port without credentials.
func (s *Store) DescribeServer(ctx context.Context) (version, address string, err error) {
	defer wrapError(&err, "read server version")
	err = s.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		version, _, _ = strings.Cut(conn.Conn().PgConn().ParameterStatus("server_version"), " ")
		config := conn.Conn().Config()
		address = fmt.Sprintf("%s at %s, port %d", config.Database, config.Host, config.Port)
		return nil
	})
	return version, address, err
}
