package repo_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"reflect"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestImportDataset_RoundTripsSourceRowsAndThumbnails(t *testing.T) {
	t.Parallel()
	store, d := repotest.OpenStore(t), repotest.NewTable(600, 2)
	plain := repotest.ImportDataset(t, store, "plain", d)
	for row := range d.RowCount {
		d.SourceRows = append(d.SourceRows, 3*row+1)
	}
	sample := repotest.ImportDataset(t, store, "sample", d)
	for row := range d.RowCount {
		d.Thumbnails = append(d.Thumbnails, fmt.Append(nil, "image ", row))
	}
	stored := repotest.ImportDataset(t, store, "images", d)
	if plain.ID == sample.ID || sample.ID == stored.ID {
		t.Fatal("source rows or thumbnails did not change the content hash")
	}

	rows := []int{599, 0, 256, 0}
	if subset, err := store.LoadRows(t.Context(), stored, rows); err != nil || !reflect.DeepEqual(subset, d.Take(rows)) {
		t.Errorf("LoadRows returned %v, %v", subset, err)
	}
	if allRows, err := store.LoadAllRows(t.Context(), stored); err != nil || !slices.Equal(allRows.SourceRows, d.SourceRows) {
		t.Errorf("LoadAllRows lost the source rows: %v", err)
	}
}

func TestImportDataset_DeduplicatesThumbnailsByPixels(t *testing.T) {
	t.Parallel()
	store, d := repotest.OpenStore(t), repotest.NewTable(10, 2)
	importWith := func(shade uint8, level png.CompressionLevel) int64 {
		grayImage, encoded := image.NewGray(image.Rect(0, 0, 8, 8)), new(bytes.Buffer)
		grayImage.Pix[0] = shade
		repotest.Must(t, (&png.Encoder{CompressionLevel: level}).Encode(encoded, grayImage))
		d.Thumbnails = slices.Repeat([][]byte{encoded.Bytes()}, d.RowCount)
		imported, err := store.ImportDataset(t.Context(), d, repo.ImportNames{})
		repotest.Must(t, err)
		return imported.ID
	}
	first, again, other := importWith(1, png.BestSpeed), importWith(1, png.NoCompression), importWith(2, png.BestSpeed)
	if again != first || other == first {
		t.Errorf("the datasets are %d, %d and %d", first, again, other)
	}
}
