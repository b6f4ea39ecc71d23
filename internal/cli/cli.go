// Package cli implements the command line. Each command is a struct whose tags declare its flags and help.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/mmdcritic/mmdcritic/internal/config"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/export"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

const description = `Summarise a dataset: prototypes are real rows that together match it, criticisms are rows where their density differs most from
the data's, and uncovered groups are far from every prototype.

Start with "mmdcritic demo", or "mmdcritic run FILE". Results are stored in the PostgreSQL server at $DATABASE_URL, or else in an embedded one under $MMDCRITIC_HOME.`

type commandGrammar struct {
	Demo       demoCommand       `cmd:"" help:"Run a small sweep on bundled images, then open the dashboard."`
	Serve      serveCommand      `cmd:"" help:"Serve the dashboard and the JSON API, and execute the runs they start."`
	Worker     workerCommand     `cmd:"" help:"Execute queued runs, and shards of large ones, on any machine that can connect to the database."`
	Import     importCommand     `cmd:"" help:"Store a file, a directory of images or a query's result as a dataset."`
	Run        runCommand        `cmd:"" help:"Select prototypes and criticisms."`
	Datasets   datasetsCommand   `cmd:"" help:"List the stored datasets."`
	Runs       runsCommand       `cmd:"" help:"List the stored runs, newest first."`
	Show       showCommand       `cmd:"" help:"Print a stored run."`
	Retry      retryCommand      `cmd:"" help:"Compute failed or cancelled runs again."`
	Compare    compareCommand    `cmd:"" help:"Compare runs on one dataset."`
	Predict    predictCommand    `cmd:"" help:"Assign new rows to their nearest prototype in a run, and print its label or prediction."`
	Map        mapCommand        `cmd:"" help:"Project a dataset's rows to two dimensions with t-SNE."`
	TwoSample  twoSampleCommand  `cmd:"" help:"Test whether two datasets come from one distribution, and report where they differ."`
	TwoSamples twoSamplesCommand `cmd:"" help:"List the stored two-sample tests, or print one."`
	Series     seriesCommand     `cmd:"" help:"List the stored series of two-sample tests, or print one."`
	Audit      auditCommand      `cmd:"" help:"Find suspect labels, outliers, duplicates, and test rows that are in the training data."`
	Audits     auditsCommand     `cmd:"" help:"List the stored audits, or print one."`
	Export     exportCommand     `cmd:"" help:"Write a run or a comparison as figures, tables and a report."`
	SQL        sqlCommand        `cmd:"" help:"Query the results with one read-only SQL statement."`
	Connect    connectCommand    `cmd:"" help:"Print a read-only connection for psql, pandas or a BI tool."`
	Backup     backupCommand     `cmd:"" help:"Copy the whole database to a file."`
	Restore    restoreCommand    `cmd:"" help:"Restore a database from a backup."`
	Doctor     doctorCommand     `cmd:"" help:"Report which back ends, processor instructions and database are in use, and why."`
	Completion completionCommand `cmd:"" help:"Print the script that completes these commands in bash, zsh or fish."`
	Complete   completeCommand   `cmd:"" hidden:""`

	Version kong.VersionFlag `help:"Print the version."`
}

// Exit statuses, following shell conventions.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitDrift       = 3 // with --fail-on-drift
	exitInterrupted = 130
	exitBrokenPipe  = 141
)

// Main runs the command line args and returns the exit status. Cancelling ctx interrupts the command. listen opens the HTTP server of the commands
// that need one.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer, listen ListenFunc) int {
	exitRequested := false // by --help or --version
	parser := newParser(&commandGrammar{}, kong.Writers(stdout, stderr), kong.Exit(func(int) { exitRequested = true }))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	cc := &commandContext{ctx: ctx, stdout: &errorTrackingWriter{Writer: stdout}, stderr: stderr, listen: listen}
	command, err := parser.Parse(args)
	if exitRequested {
		return 0
	}
	if err != nil {
		cc.printError(fmt.Errorf("%w (see --help)", err))
		return exitUsage
	}

	if budget, err := config.MemoryBudget(); err == nil { // a command that needs the budget reports the error
		config.ApplyMemoryLimit(budget)
	}
	config.LimitHeapGrowth()
	err = cc.explainConnectionError(command.Run(cc))
	switch err = cmp.Or(err, cc.stdout.err, cc.close()); {
	case err == nil && cc.hasFailedDriftGate:
		return exitDrift
	case err == nil:
		return 0
	case errors.Is(cc.stdout.err, syscall.EPIPE):
		return exitBrokenPipe
	case ctx.Err() != nil:
		cc.printError(errors.New("interrupted"))
		return exitInterrupted
	default:
		cc.printError(err)
		return exitFailure
	}
}

// newParser returns the parser that fills grammar.
func newParser(grammar *commandGrammar, options ...kong.Option) *kong.Kong {
	return kong.Must(grammar, append(options,
		kong.Name("mmdcritic"), kong.Description(description), buildHelpVariables(),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 120}),
		kong.WithHyphenPrefixedParameters(true), kong.NamedMapper(listFlagType, listMapper{}),
	)...)
}

// buildHelpVariables returns the variables that flag tags interpolate, from the packages that define the defaults and choices.
func buildHelpVariables() kong.Vars {
	variables := buildChoiceVariables().CloneWith(kong.Vars{
		"version": "mmdcritic " + version.Get(), "formats": ingest.SupportedFormats, "listen": defaultListen,
		"permutations": strconv.Itoa(model.DefaultTwoSampleRequest().Permutations),
		"alpha":        fmt.Sprint(model.SignificanceLevel),
		"top":          strconv.Itoa(model.DefaultAuditRequest().Top),
	})
	for _, setting := range (model.Settings{}).List() {
		variables[setting.Name] = setting.Default
	}
	return variables
}

// buildChoiceVariables returns the lists of choices that a flag's help may interpolate. Shell completion suggests the same lists.
func buildChoiceVariables() kong.Vars {
	variables := kong.Vars{
		"two_sample_scale_choices": model.JoinNames(model.TwoSampleScales), "status_choices": model.JoinNames(model.Statuses),
		"export_format_choices": model.JoinNames(export.Formats), "audit_scale_choices": model.JoinNames(model.AuditScales),
	}
	for _, setting := range (model.Settings{}).List() {
		if setting.Choices != nil {
			variables[setting.Name+"_choices"] = model.JoinNames(setting.Choices)
		}
	}
	return variables
}

func (cc *commandContext) printError(err error) {
	cc.writeDiagnostic(slog.LevelError, "mmdcritic: "+strings.Join(strings.Fields(err.Error()), " "))
}
