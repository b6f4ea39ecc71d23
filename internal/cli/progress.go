package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

const (
	progressSteps = 1000
	progressDelay = 200 * time.Millisecond // no bar is shown for a shorter run
)

// startProgressBar returns a function that draws progress and the remaining time, and one that erases the bar. Both do nothing unless standard
// error is a terminal.
func (cc *commandContext) startProgressBar() (show func(model.Progress), erase func()) {
	terminal, ok := cc.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(terminal.Fd())) {
		return func(model.Progress) {}, func() {}
	}
	bar := progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(terminal), progressbar.OptionSetWidth(24), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetPredictTime(true), progressbar.OptionClearOnFinish(),
	)
	start, step := time.Now(), ""
	// Errors from drawing the bar are ignored, because they must not stop a run.
	return func(p model.Progress) {
		if time.Since(start) < progressDelay {
			return
		}
		if p.Step != step {
			step = p.Step
			bar.Describe(step)
		}
		_ = bar.Set(int(p.Fraction * (progressSteps - 1)))
	}, func() { _ = bar.Clear() }
}
