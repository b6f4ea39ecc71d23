package gpu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

const (
	executableName = "mmdcritic-gpu"
	// PathVariable is the environment variable with the helper's path, for when it is neither in mmdcritic's directory nor on the
	// PATH.
	PathVariable = "MMDCRITIC_GPU_HELPER"
	// ServeArgument is the flag with which mmdcritic starts the helper. Without it, the helper only runs the self-check.
	ServeArgument = "--serve"
)

// ErrNoHelper means that the helper executable was not found.
var ErrNoHelper = errors.New("the GPU helper " + executableName + " is not installed: docs/gpu.md says how to build it")

// A Helper is a running mmdcritic-gpu process whose GPU has passed the self-check. It is not safe for concurrent use. Cancelling a
// call kills the process, which frees the GPU immediately.
type Helper struct {
	// IdleTimeout is how long the helper may send no heartbeat before it is killed. It defaults to one minute, since on its first
	// start with some GPUs the driver compiles the kernels, which takes seconds.
	IdleTimeout time.Duration

	connection
	requestPipe, replyPipe, features, results *os.File

	process        *exec.Cmd
	exited         chan struct{}
	output         firstLineWriter
	device         string // empty until the handshake
	pairsPerSecond float64
	rowCount       int
}

// Start finds the helper and starts it. It must be of the given version.
func Start(ctx context.Context, version string) (*Helper, error) {
	h, err := spawnHelper()
	if err != nil {
		return nil, err
	}
	if err := h.readHandshake(ctx, version); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

// spawnHelper starts the process, which initializes the driver and runs the self-check without waiting for a request.
func spawnHelper() (*Helper, error) {
	path, err := findExecutable()
	if err != nil {
		return nil, err
	}
	h := &Helper{IdleTimeout: time.Minute, process: exec.Command(path, ServeArgument), exited: make(chan struct{})}
	if err := h.spawn(); err != nil {
		h.closeFiles()
		return nil, fmt.Errorf("the GPU helper did not start: %w", err)
	}
	return h, nil
}

// open is Load, concurrent with the handshake if that is still to come. After an error the helper is closed.
func (h *Helper) open(ctx context.Context, version string, f matrix.Features) error {
	group, groupCtx := errgroup.WithContext(ctx)
	if h.device == "" {
		group.Go(func() error { return h.readHandshake(groupCtx, version) })
	}
	group.Go(func() error { return h.writeSharedFeatures(groupCtx, f) })
	err := group.Wait()
	if err == nil {
		err = h.loadShared(ctx, f)
	}
	if err != nil {
		h.Close()
	}
	return err
}

func (h *Helper) readHandshake(ctx context.Context, version string) error {
	version = versionWithDigest(version, helperSource)
	var message handshake
	err := h.runExchange(ctx, func() (err error) {
		message, err = receive[handshake](h.connection)
		return err
	})
	switch {
	case err != nil:
		return err
	case message.Version != version:
		return fmt.Errorf("%s is version %s, but mmdcritic is %s: build both from the same source", h.process.Path, message.Version, version)
	case message.Failure != "":
		return errors.New(message.Failure)
	}
	h.device, h.pairsPerSecond = message.Device, message.PairsPerSecond
	return nil
}

func findExecutable() (string, error) {
	if runtime.GOOS != "linux" {
		return "", ErrNoHelper
	}
	if path := os.Getenv(PathVariable); path != "" {
		return path, nil
	}
	candidates := []string{executableName}
	if self, err := os.Executable(); err == nil {
		candidates = []string{filepath.Join(filepath.Dir(self), executableName), executableName}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", ErrNoHelper
}

func (h *Helper) spawn() error {
	childRequests, requestPipe, requestsErr := os.Pipe()
	replyPipe, childReplies, repliesErr := os.Pipe()
	defer childRequests.Close()
	defer childReplies.Close()
	features, featuresErr := newSharedFile()
	results, resultsErr := newSharedFile()
	h.requestPipe, h.replyPipe, h.features, h.results = requestPipe, replyPipe, features, results
	if err := cmp.Or(requestsErr, repliesErr, featuresErr, resultsErr); err != nil {
		return err
	}
	h.connection = newConnection(timeoutPipe{replyPipe, &h.IdleTimeout}, timeoutPipe{requestPipe, &h.IdleTimeout})
	h.process.ExtraFiles = []*os.File{childRequests, childReplies, features, results}
	h.process.Stdout, h.process.Stderr = &h.output, &h.output
	h.process.SysProcAttr, h.process.WaitDelay = parentDeathAttributes(), time.Second

	started := make(chan error)
	go func() {
		runtime.LockOSThread() // so that no other goroutine can lock this thread and terminate it
		defer runtime.UnlockOSThread()
		defer close(h.exited)
		err := h.process.Start()
		if started <- err; err == nil {
			_ = h.process.Wait() // the exit status is in ProcessState
		}
	}()
	return <-started
}

func (h *Helper) closePipes() {
	h.requestPipe.Close()
	h.replyPipe.Close()
}

func (h *Helper) closeFiles() {
	h.features.Close()
	h.results.Close()
	h.closePipes()
}

// Close kills the helper, without waiting for the system to free its memory. It is idempotent.
func (h *Helper) Close() {
	h.closeFiles()
	_ = h.process.Process.Kill() // it may have exited already
}

// runExchange runs exchange over the pipes. If that fails or is cancelled, it kills the helper and returns the cause.
func (h *Helper) runExchange(ctx context.Context, exchange func() error) error {
	stop := context.AfterFunc(ctx, h.closePipes)
	err := exchange()
	if stop() && err == nil && ctx.Err() == nil {
		return nil
	}
	h.closePipes()
	_ = h.process.Process.Kill()
	if ctx.Err() != nil || errors.Is(err, errTimeout) {
		return cmp.Or(context.Cause(ctx), err)
	}
	select {
	case <-h.exited:
		return h.diagnoseExit()
	case <-time.After(h.IdleTimeout): // a process that is blocked in the driver may never exit
		return errTimeout
	}
}

// diagnoseExit returns the reason that the helper exited. The first two causes occur before its main function runs.
func (h *Helper) diagnoseExit() error {
	firstLine := strings.TrimSpace(string(h.output))
	if strings.Contains(firstLine, "libcuda.so") {
		return errors.New("there is no NVIDIA driver (libcuda.so.1): install one for CUDA 12.4 or later")
	}
	if _, code, found := strings.Cut(firstLine, "for details on: "); found {
		return fmt.Errorf("the NVIDIA driver found no usable device (%s): check nvidia-smi and $CUDA_VISIBLE_DEVICES", code)
	}
	return fmt.Errorf("the GPU helper exited unexpectedly (%s): run mmdcritic doctor to test it", strings.TrimSuffix(h.process.ProcessState.String()+"; "+firstLine, "; "))
}

// A firstLineWriter stores the first line written to it, truncated to 400 bytes.
type firstLineWriter []byte

func (w *firstLineWriter) Write(text []byte) (int, error) {
	const maxLength = 400
	buffered := append(*w, text...)
	if end := strings.IndexByte(string(buffered), '\n'); end >= 0 {
		buffered = buffered[:end+1]
	}
	*w = buffered[:min(len(buffered), maxLength)]
	return len(text), nil
}
