package jobs

import (
	"cmp"
	"context"
	"errors"
	"io"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

func TestRunInForeground_DoesNotReconnectWhileDiskIsFull(t *testing.T) {
	f := newJobsFixture(t)
	f.store.IsDiskFull = func() bool { return true }
	attemptCount := 0
	err := RunInForeground(t.Context(), f.store, func(ctx context.Context, enqueue repo.EnqueueFunc) error {
		_, err := f.store.CreateSweep(ctx, f.submission, enqueue)
		return err
	}, func(context.Context, *Job) error {
		if attemptCount++; attemptCount > 1 {
			return nil
		}
		return io.ErrUnexpectedEOF
	}, nil)
	if !errors.Is(err, repo.ErrDiskFull) || attemptCount != 1 {
		t.Errorf("got %v after %d attempts, expected ErrDiskFull after 1", err, attemptCount)
	}
}

func TestRunInForeground_ReturnsIfRiverCannotRecordCompletion(t *testing.T) {
	f := newJobsFixture(t)
	errWork := errors.New("work failed")
	err := RunInForeground(t.Context(), f.store, func(ctx context.Context, enqueue repo.EnqueueFunc) error {
		_, err := f.store.CreateSweep(ctx, f.submission, enqueue)
		return err
	}, func(ctx context.Context, _ *Job) error {
		_, err := f.store.Pool().Exec(ctx, "ALTER TABLE store.river_job RENAME TO unavailable")
		return cmp.Or(err, errWork)
	}, nil)
	if !errors.Is(err, errWork) {
		t.Errorf("got %v, expected the work's error", err)
	}
}
