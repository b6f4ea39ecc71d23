package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
)

// shutdownTimeout is how long a stopping process waits for its jobs to finish or return to the queue.
const shutdownTimeout = 20 * time.Second

type workerCommand struct {
	Workers int `default:"1" help:"Number of concurrent jobs from each queue. Each job uses every core."`

	Listen string `placeholder:"ADDRESS" help:"Serve /healthz and /metrics at this address, such as 127.0.0.1:9090. A non-loopback address requires a token."`
	Token  string `env:"MMDCRITIC_TOKEN" help:"Token that /metrics requires (default: none on loopback, otherwise a generated one)."`

	Logs logFlags `embed:""`
}

func (*workerCommand) Help() string {
	return `Start one on each machine, with the same $DATABASE_URL. It executes the runs that the dashboard and the API queue, computes shards of large runs, and resumes runs whose process has crashed.`
}

func (c *workerCommand) Validate() error {
	if c.Workers < 1 {
		return errors.New("--workers must be at least 1")
	}
	return nil
}

func (c *workerCommand) Run(cc *commandContext) (err error) {
	c.Logs.initLogger(cc)
	var server Server
	if c.Listen != "" {
		if server, err = cc.listen(c.Listen, c.Token); err != nil {
			return err
		}
		defer server.Close()
	}
	queue, err := cc.startQueue(c.Workers)
	if err != nil {
		return err
	}
	cc.printLine("Working as " + queue.Name())
	if c.Listen == "" {
		cc.printStartupFooter("", "")
		<-cc.ctx.Done()
	} else {
		cc.printLine("Its metrics are at " + server.URL() + "/metrics")
		cc.printStartupFooter(server.Token(), c.Token)
		err = server.ServeMetrics(cc.ctx, ServerConfig{Store: cc.openedStore, Jobs: queue, Logger: cc.log})
	}
	return cmp.Or(err, cc.stopQueue(queue))
}

func (cc *commandContext) startQueue(workerCount int) (*jobs.Queue, error) {
	store, err := cc.openStore()
	if err != nil {
		return nil, err
	}
	queue, err := jobs.NewQueue(store, cc.log, workerCount)
	if err != nil {
		return nil, err
	}
	engine.ReserveNetworkThreads()
	engine.KeepGPUBetweenJobs()
	return queue, queue.Start(cc.ctx)
}

func (cc *commandContext) stopQueue(queue *jobs.Queue) error {
	shutdownCtx, cancel := context.WithTimeout(context.WithoutCancel(cc.ctx), shutdownTimeout)
	defer cancel()
	return queue.Stop(shutdownCtx)
}
