// Command mmdcritic selects the prototypes and criticisms of a dataset, stores them, and serves a dashboard.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/mmdcritic/mmdcritic/internal/cli"
)

func main() {
	stopSignals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // SIGHUP is ignored under nohup
		stopSignals = append(stopSignals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	// A closed pipe, as with head, must not kill the process before it has stopped the embedded database.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	context.AfterFunc(ctx, stop) // a second Ctrl-C terminates the process immediately
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr, listen))
}
