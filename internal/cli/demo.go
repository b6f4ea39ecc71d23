package cli

import (
	"io"

	"github.com/pkg/browser"

	"github.com/mmdcritic/mmdcritic/internal/demodata"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

type demoCommand struct {
	Server serveCommand `embed:"" set:"logLevel=warn"`
	NoOpen bool         `help:"Do not open a browser."`
}

func (*demoCommand) Help() string {
	return "The images are 2,000 of Fashion-MNIST, by Han Xiao, Kashif Rasul and Roland Vollgraf of Zalando Research (MIT licence)."
}

func (c *demoCommand) Run(cc *commandContext) error {
	c.Server.Logs.initLogger(cc)
	server, err := cc.listen(c.Server.Listen, c.Server.Token)
	if err != nil && c.Server.Listen == defaultListen {
		server, err = cc.listen("127.0.0.1:0", c.Server.Token) // the default port is taken, so use any free one
	}
	if err != nil {
		return err
	}
	defer server.Close()
	if err := cc.runDemoSweep(); err != nil {
		return err
	}
	return c.Server.serve(cc, server, func() {
		if !c.NoOpen {
			browser.Stdout, browser.Stderr = io.Discard, io.Discard
			// Some launchers block until the browser closes. If there is no launcher, the URL has already been printed.
			go browser.OpenURL(server.URL()) //nolint:errcheck // as above
		}
	})
}

// runDemoSweep imports the demo data and runs a small sweep on it, unless it already has a finished run.
func (cc *commandContext) runDemoSweep() error {
	rows, err := demodata.Load()
	if err != nil {
		return err
	}
	d, err := cc.importDataset(rows, repo.ImportNames{Default: demodata.Name})
	if err != nil {
		return err
	}
	done, err := cc.openedStore.ListRuns(cc.ctx, repo.RunQuery{DatasetID: d.ID, Status: model.Done, Limit: 1})
	if err != nil || done.Total > 0 {
		return err
	}
	request := model.DefaultRequest()
	request.Kernel, request.Gamma = "rbf,matern32", "0.25x,auto,4x"
	sweep, err := request.ExpandSweep(d.Summary)
	if err != nil {
		return err
	}
	plan, err := engine.Prepare(cc.ctx, rows, sweep)
	if err != nil {
		return err
	}
	_, err = cc.submitAndExecute(repo.SweepSubmission{Dataset: d, Settings: sweep}, plan)
	return err
}
