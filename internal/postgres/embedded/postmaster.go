//go:build unix

package embedded

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	slowStartNoticeDelay = 2 * time.Second // before the user is notified of a slow step
	listenTimeout        = 5 * time.Second // for a newly launched postmaster to open its socket
	unresponsiveTimeout  = time.Minute     // for the backends of a killed postmaster to exit
	stopTimeout          = 2 * time.Minute
	// fastShutdownTimeout is the delay before a fast shutdown is escalated to an immediate one. PostgreSQL can hang
	// indefinitely if it is stopped during crash recovery, for example after the disk filled up.
	fastShutdownTimeout = 30 * time.Second
)

// serverSettings are passed at every launch, so that they also apply to data directories created by older versions.
var serverSettings = []string{
	"listen_addresses=",
	"port=5432",
	"unix_socket_directories=.", // the data directory; a relative path cannot exceed the socket path limit
	"unix_socket_permissions=0700",
	// Each server, worker or command may open 19 connections.
	"max_connections=200",
	// Imports write gigabytes at once and there is no replication, so minimize the WAL and do not recycle its segments.
	"wal_level=minimal",
	"max_wal_senders=0",
	"max_wal_size=4GB",
	"wal_buffers=16MB",
	"wal_init_zero=off",
	"wal_recycle=off",
	"work_mem=32MB",
	"jit=off",                             // JIT compilation takes longer than the application's queries
	"temp_file_limit=8GB",                 // limits console queries; the owner role is exempt
	"client_connection_check_interval=1s", // ends the query of a killed client, which releases its locks
	"log_checkpoints=off",
}

// start blocks until the server accepts connections. It launches the server if none of its processes is running.
func (c *cluster) start(ctx context.Context) error {
	waitStart, launched, notified := time.Now(), false, false
	// The poll interval grows because each rejected connection adds a line to the server log.
	for ; ctx.Err() == nil; time.Sleep(min(pollInterval+time.Since(waitStart)/50, healthCheckInterval)) {
		livenessLock, err := c.tryLivenessLock()
		switch {
		case errors.Is(err, errServerRunning):
		case err != nil:
			return err
		case launched:
			livenessLock.Close()
			if c.isDiskFull() { // the server could not have logged the cause
				return fmt.Errorf("PostgreSQL did not start, and its disk is full: free some space where %s is", c.dir)
			}
			log, _ := os.ReadFile(c.path(logFile))
			return fmt.Errorf("PostgreSQL did not start (%s): see %s", cmp.Or(extractErrorMessage(log), "no error was logged"), c.path(logFile))
		default:
			if err := errors.Join(c.launch(ctx, livenessLock), livenessLock.Close()); err != nil {
				return err
			}
			waitStart, launched = time.Now(), true
		}
		if ready, err := c.isReady(ctx); ready || err != nil {
			return err
		}
		if time.Since(waitStart) > slowStartNoticeDelay && !notified {
			c.Notify("Waiting for PostgreSQL to recover; its log is " + c.path(logFile) + ".")
			notified = true
		}
		if notified && c.isStopping() { // the process that was stopping it has been killed
			if err := c.stop(); err != nil {
				return err
			}
			waitStart = time.Now()
		}
		// A server that is listening is replaying its WAL, which has no timeout.
		if time.Since(waitStart) > unresponsiveTimeout && !c.isListening() {
			return fmt.Errorf("%s is locked by a PostgreSQL server that does not respond, perhaps on another machine: stop it, or set MMDCRITIC_HOME to another directory", c.dir)
		}
	}
	return ctx.Err()
}

func (c *cluster) isDiskFull() bool {
	const minFreeBlocks = 256
	var disk syscall.Statfs_t
	return syscall.Statfs(c.dir, &disk) == nil && disk.Bavail < minFreeBlocks
}

var errServerRunning = errors.New("a server process is running")

// tryLivenessLock acquires the file lock that the postmaster and all its children inherit, or returns errServerRunning. The
// lock is free exactly when all of them have exited. A PID cannot show that: it may belong to a zombie or have been reused, and
// backends outlive a killed postmaster.
func (c *cluster) tryLivenessLock() (*os.File, error) {
	livenessLock, err := os.OpenFile(c.path("life.lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(livenessLock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		livenessLock.Close()
		if errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, errServerRunning
		}
		return nil, err
	}
	return livenessLock, nil
}

func (c *cluster) launch(ctx context.Context, livenessLock *os.File) error {
	binDir, err := c.ensureDataDir(ctx, livenessLock)
	if err != nil {
		return err
	}
	// After a kill these files contain a stale PID, and PostgreSQL refuses to start if any process has that PID.
	os.Remove(c.path(dataDirName, "postmaster.pid"))
	os.Remove(c.path(dataDirName, socketFile+".lock"))

	_ = os.Rename(c.path(logFile), c.path(logFile+".old")) // fails at the first launch, when there is no log
	log, err := os.OpenFile(c.path(logFile), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	dir, err := os.Open(c.dir)
	if err != nil {
		return err
	}
	defer dir.Close()

	cmd := c.account.newDataDirCommand(dir, dataDirName, filepath.Join(binDir, "postgres"))
	for _, setting := range serverSettings {
		cmd.Args = append(cmd.Args, "--"+setting)
	}
	if c.Disposable {
		cmd.Args = append(cmd.Args, "--fsync=off", "--full_page_writes=off", "--max_connections=400")
	}
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = append(cmd.ExtraFiles, livenessLock)
	if err := cmd.Start(); err != nil {
		return err
	}
	go cmd.Wait() //nolint:errcheck // only reaps the child: the liveness lock detects its exit and the log has the cause
	return nil
}

// isReady reports whether the owner role can log in. It returns an error only if retrying cannot succeed.
func (c *cluster) isReady(ctx context.Context) (bool, error) {
	if c.readPassword() != nil {
		return false, nil //nolint:nilerr // a killed process left initdb running, and the data directory does not exist yet
	}
	if err := c.ensureSymlink(); err != nil || !c.isListening() {
		return false, err
	}
	config, err := pgconn.ParseConfig(c.url()) // parsed separately, because an invalid PG* variable must not be retried
	if err != nil {
		return false, err
	}
	conn, err := pgconn.ConnectConfig(ctx, config)
	if err == nil {
		return true, conn.Close(ctx)
	}
	const operatorIntervention = "57" // the SQLSTATE class of startup and shutdown errors
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code[:2] != operatorIntervention {
		return false, fmt.Errorf("the embedded database rejected the connection (%s): see %s", pgErr.Message, c.path(logFile))
	}
	return false, nil
}

// stop shuts the server down and blocks until all its processes have exited. After fastShutdownTimeout it escalates from SIGINT
// to SIGQUIT, which loses no data: the next start replays the WAL.
func (c *cluster) stop() error {
	defer os.Remove(c.symlinkPath())
	signals, nextSignalTime := []syscall.Signal{syscall.SIGINT, syscall.SIGQUIT}, time.Now()
	for deadline := time.Now().Add(listenTimeout); time.Now().Before(deadline); time.Sleep(pollInterval) {
		livenessLock, err := c.tryLivenessLock()
		if err == nil {
			return livenessLock.Close()
		}
		if !errors.Is(err, errServerRunning) {
			return err
		}
		// The PID in postmaster.pid is known to be current only while the postmaster is listening.
		if len(signals) > 0 && time.Now().After(nextSignalTime) && c.isListening() {
			pid, err := c.readPID()
			if err != nil {
				return err
			}
			if err := syscall.Kill(pid, signals[0]); err != nil {
				return fmt.Errorf("stop PostgreSQL: %w", err)
			}
			signals, nextSignalTime, deadline = signals[1:], time.Now().Add(c.fastShutdownTimeout), time.Now().Add(stopTimeout)
		}
	}
	return fmt.Errorf("PostgreSQL is still shutting down: see %s", c.path(logFile))
}

// isStopping reports whether the postmaster is listening and its status, the last line of postmaster.pid, is "stopping".
func (c *cluster) isStopping() bool {
	text, _ := os.ReadFile(c.path(dataDirName, "postmaster.pid"))
	return bytes.HasSuffix(text, []byte("\nstopping\n")) && c.isListening()
}

func (c *cluster) readPID() (pid int, err error) {
	text, err := os.ReadFile(c.path(dataDirName, "postmaster.pid"))
	if err != nil {
		return 0, err
	}
	_, err = fmt.Sscan(string(text), &pid)
	return pid, err
}
