package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/format"
)

// A benchmarkSection is one table of the output.
type benchmarkSection struct {
	title string
	cases []benchmarkCase
}

// A benchmarkCase is one row of a table. Its scripts are shell scripts, which run after shellPrelude.
type benchmarkCase struct {
	name           string
	databaseScript string // populates the database; consecutive cases with the same script share it
	needsServer    bool   // starts a server, whose URL is $SERVER
	beforeScript   string // runs before each timing of mmdcritic

	script         string // a script, or a path to fetch from the server
	baseline       baselineSpec
	compareOutputs outputComparer // or nil

	// baselineTimeFactor, unless 0, extrapolates the time of a baseline that runs on a smaller input.
	baselineTimeFactor float64
}

// A baselineSpec is either another implementation, which mmdcritic should outperform, or a limit, which it should approach.
type baselineSpec struct {
	name, script string
	// limitFactor is 0 for another implementation. Otherwise the limit is limitFactor times the script's duration.
	limitFactor float64
}

// A measurement aggregates the repeated runs of one script.
type measurement struct {
	minDuration time.Duration
	peakMemory  int64 // the highest peak, in bytes
	output      []byte
}

// minRoundDuration is how long a fast script is repeated in each round.
const minRoundDuration = 100 * time.Millisecond

// runCase alternates between mmdcritic and the baseline, and returns the case's table row.
func (b *benchmarkRunner) runCase(c benchmarkCase) (string, error) {
	if err := errors.Join(b.populateDatabase(c.databaseScript), b.ensureInputs(c.script+" "+c.baseline.script)); err != nil {
		return "", err
	}
	if c.needsServer {
		if err := b.startServer(); err != nil {
			return "", err
		}
	}
	var measured, baseline measurement
	baselineBefore := ""
	if c.baseline.limitFactor > 0 {
		baselineBefore = c.beforeScript
	}
	for round, startTime := 0, time.Now(); round == 0 || round < b.maxRounds && time.Since(startTime) < b.timeLimit; round++ {
		if err := b.measureRound(&measured, c.beforeScript, c.script); err != nil {
			return "", err
		}
		if err := b.measureRound(&baseline, baselineBefore, c.baseline.script); errors.As(err, new(missingDependencyError)) {
			return formatRow(c.name, formatDuration(measured.minDuration), formatSize(measured.peakMemory), c.baseline.name, "", "", "", "not run: "+err.Error()), nil
		} else if err != nil {
			return "", err
		}
	}
	var comparison string
	if c.compareOutputs != nil {
		var err error
		if comparison, err = c.compareOutputs(b, measured.output, baseline.output); err != nil {
			return "", err
		}
	}
	if c.baselineTimeFactor > 0 {
		baseline.minDuration, baseline.peakMemory = time.Duration(c.baselineTimeFactor*float64(baseline.minDuration)), 0
	}
	ratio := fmt.Sprintf("%.2fx as fast", float64(baseline.minDuration)/float64(measured.minDuration))
	if c.baseline.limitFactor > 0 {
		baseline.minDuration = time.Duration(c.baseline.limitFactor * float64(baseline.minDuration))
		ratio = fmt.Sprintf("%.2fx as long", float64(measured.minDuration)/float64(baseline.minDuration))
	}
	return formatRow(c.name, formatDuration(measured.minDuration), formatSize(measured.peakMemory), c.baseline.name, formatDuration(baseline.minDuration), formatSize(baseline.peakMemory), ratio, comparison), nil
}

// measureRound repeats script for at least minRoundDuration, and adds the results to t.
func (b *benchmarkRunner) measureRound(t *measurement, before, script string) error {
	execute := b.runShell
	if strings.HasPrefix(script, "/") {
		execute = b.server.fetch
	}
	for startTime := time.Now(); time.Since(startTime) < minRoundDuration; {
		if err := b.runUntimed(before); err != nil {
			return err
		}
		start := time.Now()
		output, memory, err := execute(script)
		if elapsed := time.Since(start); t.minDuration == 0 || elapsed < t.minDuration {
			t.minDuration = elapsed
		}
		if err != nil {
			return err
		}
		t.peakMemory, t.output = max(t.peakMemory, memory), output
	}
	return nil
}

func (s benchmarkSection) formatHeading() string {
	return "\n### " + s.title + "\n\n" + formatRow("Case", "mmdcritic", "Memory", "Beside", "Its time", "Its memory", "mmdcritic is", "Remark") +
		"\n|---|--:|--:|---|--:|--:|--:|---|\n"
}

func (c benchmarkCase) formatSkippedRow(reason string) string {
	return formatRow(c.name, "", "", c.baseline.name, "", "", "", "not run: "+reason)
}

func formatRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

func formatDuration(d time.Duration) string {
	if d < 995*time.Millisecond {
		return fmt.Sprintf("%.3g ms", 1000*d.Seconds())
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func formatSize(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return format.Size(bytes)
}
