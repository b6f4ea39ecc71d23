package config

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func TestComputeGCPercent(t *testing.T) {
	const mebibyte = 1 << 20
	for _, c := range []struct {
		liveBytes, scannableBytes uint64
		expected                  int
	}{
		{0, 0, 100},
		{10 * mebibyte, mebibyte, 100},
		{256 * mebibyte, mebibyte, 25},
		{4096 * mebibyte, mebibyte, 5},
		{4096 * mebibyte, 2048 * mebibyte, 50},
	} {
		if actual := computeGCPercent(c.liveBytes, c.scannableBytes); actual != c.expected {
			t.Errorf("%+v: got %d", c, actual)
		}
	}
}

func TestLimitHeapGrowth_FollowsLiveHeap(t *testing.T) {
	t.Setenv("GOGC", "")
	LimitHeapGrowth()
	waitUntilPercent := func(isExpected func(percent uint64) bool) {
		t.Helper()
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			runtime.GC()
			if metrics.Read(sample); isExpected(sample[0].Value.Uint64()) {
				return
			}
		}
		t.Fatalf("the GC percentage is still %d", sample[0].Value.Uint64())
	}
	values := make([]float32, 64<<20)
	waitUntilPercent(func(percent uint64) bool { return percent <= 25 })
	runtime.KeepAlive(values)
	waitUntilPercent(func(percent uint64) bool { return percent == defaultGCPercent })
}
