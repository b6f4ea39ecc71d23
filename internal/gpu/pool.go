package gpu

import (
	"context"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// pool holds at most one idle helper, so that a job need not wait for the driver to start.
var pool struct {
	mutex        sync.Mutex
	idle         *Helper
	keepsHelpers bool
}

// KeepHelpers sets whether Release keeps a helper running for the next Open. It is for processes that work many jobs.
func KeepHelpers(enabled bool) {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	pool.keepsHelpers = enabled
}

// Prestart starts a helper for the next Open, without waiting for it. Open reports any error.
func Prestart() {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	if pool.idle == nil {
		pool.idle, _ = spawnHelper()
	}
}

// HasIdleHelper reports whether the next Open will find a helper that has been started.
func HasIdleHelper() bool {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	return pool.idle != nil
}

// CancelPrestart terminates the idle helper, unless KeepHelpers is enabled.
func CancelPrestart() {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	if pool.idle != nil && !pool.keepsHelpers {
		pool.idle.Close()
		pool.idle = nil
	}
}

func takeIdleHelper() (h *Helper) {
	pool.mutex.Lock()
	defer pool.mutex.Unlock()
	h, pool.idle = pool.idle, nil
	return h
}

// Open is Start followed by Load, except that it uses the idle helper if there is one, and copies the features concurrently with
// driver start-up and the self-check.
func Open(ctx context.Context, version string, f matrix.Features) (*Helper, error) {
	if h := takeIdleHelper(); h != nil {
		wasUsed := h.device != ""
		if err := h.open(ctx, version, f); err == nil {
			return h, nil
		} else if !wasUsed || ctx.Err() != nil { // a used helper may have failed while idle, as after a driver update
			return nil, err
		}
	}
	h, err := spawnHelper()
	if err == nil {
		err = h.open(ctx, version, f)
	}
	if err != nil {
		return nil, err
	}
	return h, nil
}

// Release frees the helper's features and keeps it for the next Open, if KeepHelpers is enabled and no other helper is idle.
// Otherwise it is Close.
func (h *Helper) Release() {
	pool.mutex.Lock()
	hasVacancy := pool.keepsHelpers && pool.idle == nil
	pool.mutex.Unlock()
	if hasVacancy && h.invoke(context.Background(), remoteCall{Operation: opUnload}) == nil {
		pool.mutex.Lock()
		h, pool.idle = pool.idle, h
		pool.mutex.Unlock()
	}
	if h != nil {
		h.Close()
	}
}
