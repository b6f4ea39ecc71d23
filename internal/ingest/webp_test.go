package ingest_test

import (
	"encoding/base64"
	"math"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_WebPLimitedRange(t *testing.T) {
	t.Parallel()
	// Each file is an 8 × 8 image of one colour, encoded by libwebp at quality 100.
	for name, test := range map[string]struct {
		file     string
		expected [3]float64
	}{
		"Black": {"UklGRiYAAABXRUJQVlA4IBoAAAAwAQCdASoIAAgAAAAAJaQAA3AA/v/fbtQAAA==", [3]float64{0, 0, 0}},
		"White": {"UklGRiYAAABXRUJQVlA4IBoAAAAwAQCdASoIAAgAAAAAJaQAA3AA/v/e3PAAAA==", [3]float64{255, 255, 255}},
		"Red":   {"UklGRkQAAABXRUJQVlA4IDgAAABQAgCdASoIAAgAAAAAJaACdLoB+AH6AfwAB5AA/v9vVv/8sPx/Unn/yxD//xPTm8RU8r/+JkAAAA==", [3]float64{255, 0, 0}},
		"Blue":  {"UklGRkIAAABXRUJQVlA4IDYAAABQAgCdASoIAAgAAAAAJaACdLoB+AH6AfwAB5AA/v0hRf/2Upsv8TH/2Ur//QsgwXQ4/9BuAAA=", [3]float64{40, 120, 200}},
		"HalfTransparentBlack": {
			"UklGRkoAAABXRUJQVlA4WAoAAAAQAAAABwAABwAAQUxQSAoAAAABB1DAiAhERP8DVlA4IBoAAAAwAQCdASoIAAgAAAAAJaQAA3AA/v/fbtQAAA==", [3]float64{127, 127, 127},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The red image keeps the array at three channels.
			d := mustRead(t, encodeZip("a.webp", string(must(base64.StdEncoding.DecodeString(test.file))), "b.webp", encodeRedWebP()), ingest.Options{})
			for channel, expected := range test.expected {
				if actual := float64(d.Array.Uint8[channel]); math.Abs(actual-expected) > 1 {
					t.Errorf("channel %d is %v, expected %v ± 1", channel, actual, expected)
				}
			}
		})
	}
}
