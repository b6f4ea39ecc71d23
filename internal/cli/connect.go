package cli

type connectCommand struct {
	Port *int `placeholder:"PORT" help:"Also listen on this port of 127.0.0.1, for tools that cannot use a Unix socket. 0 selects a free port."`
}

func (*connectCommand) Help() string {
	return "The URL contains a password. The embedded server keeps running until Ctrl-C."
}

func (c *connectCommand) Run(cc *commandContext) error {
	reader, err := cc.openConsole()
	if err != nil {
		return err
	}
	url, err := reader.ReaderURL()
	if err != nil {
		return err
	}
	if cc.embeddedServer == nil {
		cc.printLine(url)
		return nil
	}
	if c.Port != nil {
		forwarder, err := reader.Forward(cc.ctx, *c.Port)
		if err != nil {
			return err
		}
		defer forwarder.Close()
		url = forwarder.URL()
	}
	cc.printLine(url)
	cc.printNotice("This read-only connection works until you press Ctrl-C.")
	<-cc.ctx.Done()
	return nil
}
