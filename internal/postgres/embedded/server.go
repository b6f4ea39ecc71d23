//go:build unix

package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	pollInterval        = 2 * time.Millisecond
	healthCheckInterval = time.Second
)

// Server is one process's reference to the shared embedded server.
//
// References are tracked only with file locks, which the kernel releases however a process exits. If the last client is killed,
// the next client reuses the running server and later stops it.
type Server struct {
	cluster       *cluster
	lifecycleLock *flock.Flock // exclusive; serializes Start, Close and restarts across processes
	clientsLock   *flock.Flock // shared; held by every process that uses the server
	close         func() error
}

// Start blocks until the server in o.Home accepts connections, creating and launching it if necessary. ctx applies only to
// startup: the server runs until [Server.Close].
func Start(ctx context.Context, o Options) (*Server, error) {
	if o.Home == "" {
		var err error
		if o.Home, err = DefaultHome(); err != nil {
			return nil, err
		}
	}
	o.Mirror = cmp.Or(o.Mirror, os.Getenv("MMDCRITIC_POSTGRES_MIRROR"))
	if o.Notify == nil {
		o.Notify = func(string) {}
	}
	c, err := openCluster(o)
	if err != nil {
		return nil, err
	}
	s := &Server{cluster: c, lifecycleLock: flock.New(c.path("turn.lock")), clientsLock: flock.New(c.path("users.lock"))}
	err = s.withLifecycleLock(ctx, func() error {
		if err := s.clientsLock.RLock(); err != nil {
			return err
		}
		if err := c.start(ctx); err != nil {
			_ = s.releaseReference() // report the startup error instead
			return err
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	ctx, stopMonitor := context.WithCancel(context.WithoutCancel(ctx))
	var monitor sync.WaitGroup
	monitor.Go(func() { s.restartOnExit(ctx) })
	s.close = sync.OnceValue(func() error {
		stopMonitor()
		monitor.Wait()
		return s.withLifecycleLock(context.Background(), s.releaseReference)
	})
	return s, nil
}

// URL returns the connection URL, including the password, of the non-superuser role that owns the application's database. It is
// constant for a given home directory.
func (s *Server) URL() string { return s.cluster.url() }

// IsDiskFull reports whether the server's file system has almost no free space.
func (s *Server) IsDiskFull() bool { return s.cluster.isDiskFull() }

// Close releases this process's reference, and stops the server if it was the last.
func (s *Server) Close() error { return s.close() }

func (s *Server) withLifecycleLock(ctx context.Context, action func() error) error {
	if _, err := s.lifecycleLock.TryLockContext(ctx, pollInterval); err != nil {
		return fmt.Errorf("lock the embedded database: %w", err)
	}
	defer s.lifecycleLock.Close()
	return action()
}

func (s *Server) releaseReference() error {
	if err := s.clientsLock.Unlock(); err != nil {
		return err
	}
	isLastClient, err := s.clientsLock.TryLock()
	if !isLastClient {
		return err
	}
	return errors.Join(s.cluster.stop(), s.clientsLock.Unlock())
}

// restartOnExit restarts the server if it exits while a long-running process, such as the dashboard, is using it.
func (s *Server) restartOnExit(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(healthCheckInterval):
		}
		if s.cluster.isListening() {
			continue
		}
		s.cluster.Notify("The embedded database has stopped; starting it again.")
		if err := s.withLifecycleLock(ctx, func() error { return s.cluster.start(ctx) }); err != nil {
			if ctx.Err() == nil {
				s.cluster.Notify(err.Error())
			}
			return
		}
	}
}
