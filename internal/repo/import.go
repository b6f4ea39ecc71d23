package repo

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// ImportNames holds the candidate names of an imported dataset.
type ImportNames struct {
	Explicit string // set by the user, or "". If different content has this name, the import fails with ErrConflict.
	Default  string // used if Explicit is "". If different content has this name, a suffix is added: "iris-2".
}

// An ImportResult is the dataset that an import stored or found.
type ImportResult struct {
	Dataset
	Existed bool // the same content was already stored, so nothing was added
}

// ImportDataset stores d, unless a dataset with the same values, column names and roles is already stored. A new explicit name always
// creates a dataset, since scripts and queries may rely on the existing one's name. In both cases, d's read options are merged into the
// stored dataset's.
func (s *Store) ImportDataset(ctx context.Context, d *dataset.Dataset, names ImportNames) (_ ImportResult, err error) {
	defer wrapError(&err, "import dataset %q", cmp.Or(names.Explicit, names.Default))
	names = ImportNames{Explicit: strings.TrimSpace(names.Explicit), Default: cmp.Or(sanitizeName(names.Default), "dataset")}
	if err := validateName(names.Explicit); err != nil {
		return ImportResult{}, err
	}
	if err := d.Validate(); err != nil {
		return ImportResult{}, newUserError(ErrInvalid, "%v", err)
	}
	d, err = s.reuseStoredThumbnails(ctx, d)
	if err != nil {
		return ImportResult{}, err
	}
	hash, size := hashContent(d)
	var imported ImportResult
	err = s.withTransaction(ctx, func(tx transaction) (err error) {
		if imported, err = findOrInsertDataset(ctx, tx, d, hash, size, names); err != nil {
			return err
		}
		imported.Dataset, err = mergeReadOptions(ctx, tx, imported.Dataset, d.ReadOptions)
		if err != nil || imported.Existed {
			return err
		}
		return syncDataViews(ctx, tx, map[int64][]sqlType{imported.ID: inferTextTypes(d)})
	})
	return imported, err
}

// findOrInsertDataset repeats the lookup by hash after each name conflict, since the conflicting transaction may have imported the same
// file.
func findOrInsertDataset(ctx context.Context, tx transaction, d *dataset.Dataset, hash []byte, size int64, names ImportNames) (ImportResult, error) {
	var record query.InsertDatasetParams
	var summary dataset.Summary
	for attempt := 1; ; attempt++ {
		if id, err := tx.GetDatasetIDByHash(ctx, hash, names.Explicit); err == nil {
			stored, err := loadDataset(ctx, tx.Queries, id)
			return ImportResult{Dataset: stored, Existed: true}, err
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return ImportResult{}, err
		}
		switch {
		case attempt == 1:
			summary = d.Summarize()
			record = newDatasetRecord(d, summary, hash, size)
			record.Name = cmp.Or(names.Explicit, names.Default)
		case names.Explicit != "":
			return ImportResult{}, newDuplicateNameError(names.Explicit)
		default:
			record.Name = fmt.Sprintf("%s-%d", names.Default, attempt)
		}
		if id, err := tx.InsertDataset(ctx, record); err == nil {
			return insertDatasetContent(ctx, tx, id, d, summary)
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return ImportResult{}, err
		}
	}
}

// insertDatasetContent stores the columns, thumbnails and rows of a newly inserted dataset.
func insertDatasetContent(ctx context.Context, tx transaction, id int64, d *dataset.Dataset, summary dataset.Summary) (ImportResult, error) {
	columns := make([]query.InsertColumnsParams, len(summary.Columns))
	slots := map[bool]int{} // feature columns and text columns have separate slot sequences
	for i, c := range summary.Columns {
		isFeature := c.Role == dataset.Feature
		slots[isFeature]++
		columns[i] = query.InsertColumnsParams{
			DatasetID: id, Ordinal: i + 1, Name: escape(c.Name), Role: string(c.Role), Slot: slots[isFeature],
			MissingCells: c.MissingCount, LevelCount: c.LevelCount, DateOrder: string(c.DateOrder),
		}
	}
	if _, err := tx.InsertColumns(ctx, columns); err != nil {
		return ImportResult{}, err
	}
	stored, err := loadDataset(ctx, tx.Queries, id)
	if err != nil {
		return ImportResult{}, err
	}
	if err := insertThumbnails(ctx, tx, id, d.Thumbnails); err != nil {
		return ImportResult{}, err
	}
	return ImportResult{Dataset: stored}, insertChunks(ctx, tx, stored, d)
}

func newDatasetRecord(d *dataset.Dataset, s dataset.Summary, hash []byte, size int64) query.InsertDatasetParams {
	record := query.InsertDatasetParams{
		ContentHash: hash, RowCount: s.RowCount, ChunkRows: computeChunkRows(s.RowCount, size), SizeBytes: size,
		FeatureCount: s.FeatureCount, MissingCells: int64(s.MissingCount), IdenticalRows: s.HasIdenticalRows, DefaultScale: s.DefaultScale,
		ArrayPrecision: orNull(string(s.Precision)), ArrayShape: s.Shape, IsSample: s.IsSampled, HasThumbnails: s.HasThumbnails,
	}
	record.ClassLabels, record.ClassSizes = encodeClasses(s.Classes)
	if d.Array != nil {
		record.ArrayWidth = d.Array.Width
	}
	if image := s.ImageLayout; image != nil {
		record.ImageHeight, record.ImageWidth, record.ImageChannels = &image.Height, &image.Width, &image.ChannelCount
		record.ImageBlack, record.ImageWhite = &image.Black, &image.White
	}
	return record
}

// hashContent returns the content hash of d and the size of its values in bytes. It is compared with stored hashes, so the hashed bytes
// must never change.
func hashContent(d *dataset.Dataset) (hash []byte, size int64) {
	digest := sha256.New()
	w := bufio.NewWriter(digest)
	writeValues := func(memory []byte) {
		size += int64(len(memory))
		_, _ = w.Write(memory) // writing to a hash cannot fail
	}
	fmt.Fprintf(w, "%d rows\n", d.RowCount)
	if a := d.Array; a != nil {
		fmt.Fprintf(w, "%s %d\n", a.Precision(), a.Shape)
		writeValues(a.RawBytes(0, d.RowCount))
	}
	var cell []byte
	for _, c := range d.Columns {
		fmt.Fprintf(w, "%s%s %x\n", c.Role, c.DateOrder, c.Name)
		writeValues(viewAsBytes(c.Numbers))
		for _, text := range c.Text {
			cell = append(binary.AppendUvarint(cell[:0], uint64(len(text))), text...)
			writeValues(cell)
		}
	}
	for _, row := range d.SourceRows {
		fmt.Fprintf(w, "from %d\n", row)
	}
	for _, encodedImage := range d.Thumbnails {
		fmt.Fprintf(w, "picture %d\n", len(encodedImage))
		_, _ = w.Write(encodedImage)
	}
	_ = w.Flush()
	return digest.Sum(nil), size
}
