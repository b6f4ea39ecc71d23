package cli

import (
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// AfterApply is the hook that kong calls once the flags are parsed. It starts the GPU's driver before the input is read.
func (c *runCommand) AfterApply() error {
	engine.PrestartGPU(model.BackendChoice(c.Request.Backend), c.Data)
	return nil
}
