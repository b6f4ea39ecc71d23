package images

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

func TestDecodeAll_BudgetLimitsConcurrency(t *testing.T) {
	t.Parallel()
	if runtime.GOMAXPROCS(0) == 1 {
		t.Skip("one core decodes one image at a time")
	}
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 256, 256))); err != nil {
		t.Fatal(err)
	}
	for budget, expected := range map[raw.Budget]int32{1 << 20: 1, 2 << 20: 2} {
		synctest.Test(t, func(t *testing.T) {
			var opened, concurrentCount atomic.Int32 // two opens read the headers, and two more decode
			m := raw.FileEntry{Name: "a.png", Size: int64(file.Len()), StoredSize: int64(file.Len()), Open: func() (io.ReadCloser, error) {
				if opened.Add(1) == 3 {
					time.Sleep(time.Second) // until the other decode has started or is blocked
					concurrentCount.Store(opened.Load() - 2)
				}
				return io.NopCloser(bytes.NewReader(file.Bytes())), nil
			}}
			d := &raw.Table{ImageFiles: []raw.FileEntry{m, m}}
			d.RowCount = len(d.ImageFiles)
			if err := DecodeAll(t.Context(), d, budget); err != nil || concurrentCount.Load() != expected {
				t.Errorf("a budget of %d decoded %d at once, and returned %v", budget, concurrentCount.Load(), err)
			}
		})
	}
}
