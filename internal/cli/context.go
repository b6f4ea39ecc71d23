package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/config"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/postgres/embedded"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A commandContext holds the state of one command invocation. It opens the database on first use.
type commandContext struct {
	ctx    context.Context
	listen ListenFunc
	stdout *errorTrackingWriter // results
	stderr io.Writer            // progress, notices and errors

	log              *slog.Logger // nil except in the serve, demo and worker commands
	logNoticesAsJSON bool

	hasFailedDriftGate bool // the command succeeded, and --fail-on-drift asks for exitDrift

	embeddedServer    *embedded.Server
	cachedDatabaseURL string
	openedStore       *repo.Store
}

// An errorTrackingWriter records the first write error, so that output truncated by a full disk is not reported as success.
type errorTrackingWriter struct {
	io.Writer
	err error
}

func (w *errorTrackingWriter) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, w.err = w.Writer.Write(p)
	}
	return n, w.err
}

// resolveDatabaseURL returns $DATABASE_URL, or else starts the embedded server and returns its URL.
func (cc *commandContext) resolveDatabaseURL() (_ string, err error) {
	if cc.cachedDatabaseURL = cmp.Or(cc.cachedDatabaseURL, config.DatabaseURL()); cc.cachedDatabaseURL == "" {
		if cc.embeddedServer, err = embedded.Start(cc.ctx, embedded.Options{Notify: cc.printNotice}); err != nil {
			return "", err
		}
		cc.cachedDatabaseURL = cc.embeddedServer.URL()
	}
	return cc.cachedDatabaseURL, nil
}

func (cc *commandContext) openStore() (*repo.Store, error) {
	if cc.openedStore != nil {
		return cc.openedStore, nil
	}
	url, err := cc.resolveDatabaseURL()
	if err != nil {
		return nil, err
	}
	cc.openedStore, err = repo.Open(cc.ctx, url)
	if err == nil && cc.embeddedServer != nil {
		cc.openedStore.IsDiskFull = cc.embeddedServer.IsDiskFull
	}
	return cc.openedStore, err
}

func (cc *commandContext) openConsole() (*console.Console, error) {
	if _, err := cc.openStore(); err != nil {
		return nil, err
	}
	return console.Open(cc.ctx, cc.cachedDatabaseURL, config.ReaderURL())
}

// explainConnectionError replaces a connection error with repo.ErrDiskFull if the embedded server's disk is full. PostgreSQL crashes when it cannot
// write its WAL, possibly before it reports the cause.
func (cc *commandContext) explainConnectionError(err error) error {
	if cc.embeddedServer != nil && repo.IsConnectionError(err) && cc.embeddedServer.IsDiskFull() {
		return repo.ErrDiskFull
	}
	return err
}

func (cc *commandContext) close() error {
	if cc.openedStore != nil {
		cc.openedStore.Close()
	}
	if cc.embeddedServer != nil {
		return cc.embeddedServer.Close()
	}
	return nil
}

func (cc *commandContext) printNotice(line string) { cc.writeDiagnostic(slog.LevelInfo, line) }

// printLine writes a line to standard output, with control characters escaped.
func (cc *commandContext) printLine(line string) {
	fmt.Fprintln(cc.stdout, escapeControlCharacters(line))
}

// printJSON writes values as JSON Lines.
func (cc *commandContext) printJSON[T apitypes.Run | apitypes.RowAssignment | apitypes.TwoSample | apitypes.Series | apitypes.Audit | apitypes.Map | apitypes.Dataset](values ...T) error {
	encoder := json.NewEncoder(cc.stdout)
	encoder.SetEscapeHTML(false)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}
