//go:build !unix

package embedded

import (
	"context"
	"errors"
)

// Server cannot be started on this system.
type Server struct{}

// Start always fails, since the embedded server needs Unix sockets, signals and locks.
func Start(context.Context, Options) (*Server, error) {
	return nil, errors.New("the embedded database does not run on this system: install PostgreSQL and set DATABASE_URL")
}

// URL returns an empty string.
func (*Server) URL() string { return "" }

// IsDiskFull returns false.
func (*Server) IsDiskFull() bool { return false }

// Close does nothing.
func (*Server) Close() error { return nil }
