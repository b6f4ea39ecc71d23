package gpu

import (
	"errors"
	"os"
	"time"
)

var errTimeout = errors.New("the GPU helper timed out with no heartbeat: check the GPU with nvidia-smi")

// A timeoutPipe is the parent's end of a pipe. Reads and writes return errTimeout after blocking for idleTimeout.
type timeoutPipe struct {
	file        *os.File
	idleTimeout *time.Duration
}

func (p timeoutPipe) Read(dst []byte) (n int, err error) {
	err = p.retryUntilTimeout(func() (err error) {
		n, err = p.file.Read(dst)
		return err
	})
	return n, err
}

func (p timeoutPipe) Write(src []byte) (n int, err error) {
	err = p.retryUntilTimeout(func() error {
		written, err := p.file.Write(src[n:])
		n += written
		return err
	})
	return n, err
}

// retryUntilTimeout splits the timeout into short deadlines, so that suspending the process for an hour expires only one of them.
func (p timeoutPipe) retryUntilTimeout(transfer func() error) error {
	const attempts = 10
	for range attempts {
		if err := p.file.SetDeadline(time.Now().Add(*p.idleTimeout / attempts)); err != nil {
			return err
		}
		if err := transfer(); !errors.Is(err, os.ErrDeadlineExceeded) {
			return err
		}
	}
	return errTimeout
}
