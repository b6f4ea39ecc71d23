package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

const startupMessageTimeout = 10 * time.Second

// Forwarder proxies connections from a loopback TCP port to the server's Unix socket. It accepts only the reader role; the
// server verifies the password.
type Forwarder struct {
	readerConfig *pgconn.Config
	socketPath   string
	listener     net.Listener
	cancel       context.CancelFunc
	goroutines   sync.WaitGroup
}

// Forward starts a Forwarder on 127.0.0.1, for tools that cannot use a Unix socket. Port 0 selects a free port.
func (c *Console) Forward(ctx context.Context, port int) (*Forwarder, error) {
	if c.disabledErr != nil {
		return nil, c.disabledErr
	}
	readerConfig, err := pgconn.ParseConfig(c.readerURL)
	if err != nil {
		return nil, err
	}
	network, socketPath := pgconn.NetworkAddress(readerConfig.Host, readerConfig.Port)
	if network != "unix" {
		return nil, fmt.Errorf("the server already listens on %s: connect to that address instead of forwarding a port", socketPath)
	}
	wrongPasswordConfig := readerConfig.Copy()
	wrongPasswordConfig.Password = "not " + readerConfig.Password
	if conn, err := pgconn.ConnectConfig(ctx, wrongPasswordConfig); err == nil {
		conn.Close(ctx)
		return nil, errors.New("the server requires no password for the reader role, so a port would be open to every local user: use its socket")
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("%w: choose another port", err)
	}
	f := &Forwarder{readerConfig: readerConfig, socketPath: socketPath, listener: listener}
	ctx, f.cancel = context.WithCancel(context.WithoutCancel(ctx))
	f.goroutines.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			f.goroutines.Go(func() { f.proxyConn(ctx, client) })
		}
	})
	return f, nil
}

// URL returns the reader role's TCP connection URL, including its password.
func (f *Forwarder) URL() string {
	u := url.URL{
		Scheme: "postgresql",
		User:   url.UserPassword(f.readerConfig.User, f.readerConfig.Password),
		Host:   f.listener.Addr().String(),
		Path:   "/" + f.readerConfig.Database,
	}
	return u.String()
}

// Close closes the listener and every connection.
func (f *Forwarder) Close() error {
	err := f.listener.Close()
	f.cancel()
	f.goroutines.Wait()
	return err
}

// proxyConn copies data in both directions between client and the server. On any error it closes the client's connection.
func (f *Forwarder) proxyConn(ctx context.Context, client net.Conn) {
	ctx, disconnect := context.WithCancel(ctx)
	defer disconnect()
	context.AfterFunc(ctx, func() { client.Close() })
	startupTimer := time.AfterFunc(startupMessageTimeout, disconnect)
	startupMessage, err := f.readStartupMessage(client)
	if startupTimer.Stop(); err != nil {
		return
	}
	server, err := net.Dial("unix", f.socketPath)
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { server.Close() })
	if _, err := server.Write(startupMessage); err != nil {
		return
	}
	f.goroutines.Go(func() {
		_, _ = io.Copy(server, client)
		disconnect()
	})
	_, _ = io.Copy(client, server)
}

// readStartupMessage returns the client's startup message if it names the reader role and its database, or its cancel request.
// The message is re-encoded, so that the server receives exactly what was validated.
func (f *Forwarder) readStartupMessage(client net.Conn) ([]byte, error) {
	backend := pgproto3.NewBackend(client, client)
	for {
		message, err := backend.ReceiveStartupMessage()
		if err != nil {
			return nil, err
		}
		switch m := message.(type) {
		case *pgproto3.CancelRequest:
			return m.Encode(nil)
		case *pgproto3.StartupMessage:
			if m.Parameters["user"] == f.readerConfig.User && m.Parameters["database"] == f.readerConfig.Database {
				return m.Encode(nil)
			}
			rejection := fmt.Sprintf("this port accepts only user %s, to database %s", f.readerConfig.User, f.readerConfig.Database)
			backend.Send(&pgproto3.ErrorResponse{Severity: "FATAL", Code: "28000", Message: rejection})
			return nil, errors.Join(errors.New(rejection), backend.Flush())
		default: // an SSL or GSS request; loopback connections are not encrypted
			if _, err := client.Write([]byte{'N'}); err != nil {
				return nil, err
			}
		}
	}
}
