// Package config reads the environment variables that configure the program.
//
// The variables that only supply a flag's default (MMDCRITIC_TOKEN, MMDCRITIC_LOG_FORMAT and MMDCRITIC_LOG_LEVEL) are declared on those flags.
// Packages embedded and gpu each read the variables that locate their own files.
package config

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"time"

	"github.com/dustin/go-humanize"
)

// DatabaseURL returns $DATABASE_URL, or "" to use the embedded server.
func DatabaseURL() string { return os.Getenv("DATABASE_URL") }

// ReaderURL returns $MMDCRITIC_READER_URL, the connection for read-only SQL, or "" to derive it from the database URL.
func ReaderURL() string { return os.Getenv("MMDCRITIC_READER_URL") }

// OpenMLURL returns $MMDCRITIC_OPENML_URL, or "" to use the public OpenML server.
func OpenMLURL() string { return os.Getenv("MMDCRITIC_OPENML_URL") }

// KernelMeanCacheSize returns $MMDCRITIC_MEANS_SPACE, the maximum size in bytes of the kernel means cached in the database. The default is 1 GiB.
func KernelMeanCacheSize() (int64, error) {
	text := cmp.Or(os.Getenv("MMDCRITIC_MEANS_SPACE"), "1GiB")
	size, err := parseSize(text)
	if err != nil {
		return 0, fmt.Errorf("MMDCRITIC_MEANS_SPACE is %q: give a size such as 4GiB, or 0", text)
	}
	return size, nil
}

// LongJobThreshold returns $MMDCRITIC_LONG_JOB. The default is 5 seconds.
// A job whose estimated duration is longer goes to the long queue, and a longer pass is split into shards.
func LongJobThreshold() (time.Duration, error) {
	text := cmp.Or(os.Getenv("MMDCRITIC_LONG_JOB"), "5s")
	threshold, err := time.ParseDuration(text)
	if err != nil || threshold <= 0 {
		return 0, fmt.Errorf("MMDCRITIC_LONG_JOB is %q: give a time such as 5s", text)
	}
	return threshold, nil
}

// parseSize parses a size such as "8GiB", saturating at math.MaxInt64 bytes.
func parseSize(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	return int64(min(size, math.MaxInt64)), err
}
