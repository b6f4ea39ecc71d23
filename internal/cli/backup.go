package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/atomicfile"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/postgres/backup"
)

type backupCommand struct {
	File  string `arg:"" help:"File to write, such as backup.zip, or - for standard output."`
	Force bool   `help:"Replace the file if it already exists."`
}

func (*backupCommand) Help() string {
	return "It copies a consistent snapshot of the database, and does not modify it. Servers and workers can keep running."
}

func (c *backupCommand) Run(cc *commandContext) error {
	var manifest backup.Manifest
	write := func(w io.Writer) error {
		url, err := cc.resolveDatabaseURL()
		if err == nil {
			manifest, err = backup.Write(cc.ctx, url, w)
		}
		return err
	}
	if c.File == "-" {
		return write(cc.stdout)
	}
	file, err := atomicfile.New(c.File, c.Force)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := file.Write(0o600, write); err != nil {
		return err
	}
	if err := file.Publish(); err != nil {
		return err
	}
	cc.printLine(fmt.Sprintf("Backed up %s to %s.", describeManifest(manifest), c.File))
	return nil
}

type restoreCommand struct {
	File  string `arg:"" help:"File that mmdcritic backup wrote, in this version or an earlier one."`
	Force bool   `help:"Replace the database's contents. Without this, it must contain no dataset."`
}

func (*restoreCommand) Help() string {
	return "The restore is atomic, and works on any version of PostgreSQL. Stop every server and worker first."
}

func (c *restoreCommand) Run(cc *commandContext) error {
	archive, err := backup.Open(cc.ctx, c.File)
	if err != nil {
		return err
	}
	defer archive.Close()
	store, err := cc.openStore()
	if err != nil {
		return err
	}
	skippedTables, err := archive.Restore(cc.ctx, store, c.Force)
	if err != nil {
		return err
	}
	for _, table := range skippedTables {
		cc.printNotice(fmt.Sprintf("The table %q is not mmdcritic's, and was not restored. Its rows are in the backup, which is a ZIP archive.", table))
	}
	cc.printLine(fmt.Sprintf("Restored %s, as of %s.", describeManifest(archive.Manifest), archive.CreatedAt.Local().Format(time.DateTime)))
	_, err = cc.openConsole() // grants the restored views to the reader role, whose credentials other programs may hold
	return err
}

func describeManifest(m backup.Manifest) string {
	return format.Plural(m.DatasetCount, "dataset") + " and " + format.Plural(m.RunCount, "run")
}
