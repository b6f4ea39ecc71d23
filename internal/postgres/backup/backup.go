// Package backup dumps a database to a file and restores it, without pg_dump or pg_restore.
//
// A backup is a ZIP archive with a manifest and one entry per table in COPY text format, which every PostgreSQL version reads.
// It contains no SQL: a restore creates the tables by running the program's migrations.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/klauspost/compress/flate"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

const (
	manifestEntryName    = "mmdcritic-backup.json"
	archiveFormatVersion = 1 // independent of the schema version
)

// A Manifest describes the contents of a backup.
type Manifest struct {
	Format       int                `json:"format"`
	Program      string             `json:"program"` // the mmdcritic version that wrote the backup
	CreatedAt    time.Time          `json:"taken"`
	Schema       db.SchemaVersion   `json:"schema"`
	DatasetCount int                `json:"datasets"`
	RunCount     int                `json:"runs"`
	Tables       []manifestTable    `json:"tables"`
	Sequences    []manifestSequence `json:"sequences"`
}

// Write writes a consistent snapshot of the database at url to w, while other processes continue to use the database. It
// modifies nothing, and does not migrate an outdated schema.
func Write(ctx context.Context, url string, w io.Writer) (m Manifest, err error) {
	config, err := db.ParseURL(url)
	if err != nil {
		return m, err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return m, err
	}
	defer pool.Close()
	m = Manifest{Format: archiveFormatVersion, Program: version.Get(), CreatedAt: time.Now().UTC()}
	err = db.WithMigrationLock(ctx, pool, func() error {
		if m.Schema, err = db.ReadVersion(ctx, pool); err != nil {
			return err
		}
		if m.Schema.App == 0 {
			return errors.New("it has no mmdcritic schema: check DATABASE_URL and MMDCRITIC_HOME")
		}
		snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
		return pgx.BeginTxFunc(ctx, pool, snapshot, func(tx pgx.Tx) error {
			if err := m.readCatalog(ctx, tx); err != nil {
				return err
			}
			return m.writeArchive(ctx, tx, w)
		})
	})
	if err != nil {
		return m, fmt.Errorf("cannot back up the database: %w", err)
	}
	return m, nil
}

func (m *Manifest) readCatalog(ctx context.Context, tx pgx.Tx) (err error) {
	if _, err := tx.Exec(ctx, copySettingsSQL); err != nil {
		return err
	}
	if m.Tables, err = listTables(ctx, tx); err != nil {
		return err
	}
	// Sequences are not transactional. They are read after the snapshot starts, so their values cover every id in it.
	if m.Sequences, err = listSequences(ctx, tx); err != nil {
		return err
	}
	return tx.QueryRow(ctx, "SELECT (SELECT count(*) FROM store.datasets), (SELECT count(*) FROM store.runs)").Scan(&m.DatasetCount, &m.RunCount)
}

func (m *Manifest) writeArchive(ctx context.Context, tx pgx.Tx, w io.Writer) error {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	createEntry := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: m.CreatedAt})
	}
	entry, err := createEntry(manifestEntryName)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(m); err != nil {
		return err
	}
	for _, t := range m.Tables {
		if entry, err = createEntry(t.entryName()); err != nil {
			return err
		}
		if _, err := tx.Conn().PgConn().CopyTo(ctx, entry, t.copyStatement("TO STDOUT")); err != nil {
			return err
		}
	}
	return archive.Close()
}
