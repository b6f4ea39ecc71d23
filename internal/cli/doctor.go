package cli

import "github.com/mmdcritic/mmdcritic/internal/engine"

type doctorCommand struct{}

func (*doctorCommand) Help() string {
	return "It tests the GPU, if there is one, and opens the database. It fails only if the database does."
}

func (*doctorCommand) Run(cc *commandContext) error {
	diagnostics := engine.CollectDiagnostics(cc.ctx)
	database, err := cc.diagnoseDatabase()
	if err == nil {
		diagnostics = append(diagnostics, database)
	}
	t := newTextTable(textColumn("part"), textColumn("uses"), textColumn("why"))
	for _, f := range diagnostics {
		t.addRow(f.Name, f.Value, f.Reason)
	}
	cc.printTable(t)
	return err
}

func (cc *commandContext) diagnoseDatabase() (engine.Diagnostic, error) {
	store, err := cc.openStore()
	if err != nil {
		return engine.Diagnostic{}, err
	}
	version, address, err := store.DescribeServer(cc.ctx)
	reason := "$DATABASE_URL names " + address
	if cc.embeddedServer != nil {
		reason = "$DATABASE_URL is not set, so it is the embedded server: " + address
	}
	return engine.Diagnostic{Name: "database", Value: "PostgreSQL " + version, Reason: reason}, err
}
