package cli

import (
	"cmp"
	"errors"
)

const defaultListen = "127.0.0.1:8080"

type serveCommand struct {
	Listen string `default:"${listen}" help:"Address to listen on. A non-loopback address requires a token."`
	Token  string `env:"MMDCRITIC_TOKEN" help:"Token that clients must send (default: none on loopback, otherwise a generated one)."`

	Workers int `default:"1" help:"Number of concurrent jobs from each queue. With 0 it only serves, and leaves the jobs to mmdcritic worker."`

	Logs logFlags `embed:""`
}

func (c *serveCommand) Validate() error {
	if c.Workers < 0 {
		return errors.New("--workers must be 0 or more")
	}
	return nil
}

func (c *serveCommand) Run(cc *commandContext) error {
	c.Logs.initLogger(cc)
	server, err := cc.listen(c.Listen, c.Token)
	if err != nil {
		return err
	}
	defer server.Close()
	return c.serve(cc, server, func() {})
}

// serve handles requests and executes jobs until Ctrl-C. It calls ready once a browser can connect.
func (c *serveCommand) serve(cc *commandContext, server Server, ready func()) error {
	reader, err := cc.openConsole()
	if err != nil {
		return err
	}
	database, err := cc.diagnoseDatabase()
	if err != nil {
		return err
	}
	queue, err := cc.startQueue(c.Workers)
	if err != nil {
		return err
	}

	cc.printLine("The dashboard is at " + server.URL())
	cc.printStartupFooter(server.Token(), c.Token)
	ready()
	err = server.ServeDashboard(cc.ctx, ServerConfig{Store: cc.openedStore, Jobs: queue, Console: reader, Database: database, Logger: cc.log})
	return cmp.Or(err, cc.stopQueue(queue))
}

// printStartupFooter ends a server's startup output. It prints token only if that was generated, and so differs from given.
func (cc *commandContext) printStartupFooter(token, given string) {
	if token != given {
		cc.printLine("Its token is " + token)
	}
	cc.printNotice("Press Ctrl-C to stop.")
}
