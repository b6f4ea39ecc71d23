package ingest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

func TestRead_Sampling(t *testing.T) {
	t.Parallel()
	file := buildLines("", 1000, func(i int) string {
		return fmt.Sprintf(`{"kind":%q,"vector":[%d]}`, []string{"rare", "common", "COMMON"}[min(i%400, 1+i%2)], i)
	})
	readSample := func(s ingest.Sampling) *dataset.Dataset {
		d := mustRead(t, file, ingest.Options{Label: "kind", Sampling: s})
		for row, position := range d.Array.Float64 {
			if int(position) != d.SourceRow(row) || !slices.IsSorted(d.SourceRows) {
				t.Fatalf("%+v: row %d is from %v, but says %d", s, row, position, d.SourceRow(row))
			}
		}
		return d
	}
	ten := readSample(ingest.Sampling{Rows: 10}).SourceRows
	// A seed must give the same rows in every version.
	if actual := fmt.Sprint(ten); actual != "[52 157 236 262 519 666 690 775 876 887]" {
		t.Errorf("seed 0 returned %s", actual)
	}
	if slices.Equal(ten, readSample(ingest.Sampling{Rows: 10, Seed: 1}).SourceRows) {
		t.Error("the seed has no effect")
	}
	if classes := readSample(ingest.Sampling{PerClass: 5}).Summarize().Classes; len(classes) != 2 || classes[0].RowCount != 5 || classes[1].RowCount != 3 {
		t.Errorf("5 a class returned %v", classes)
	}
	if d := readSample(ingest.Sampling{PerClass: 5, Rows: 6}); d.RowCount != 6 {
		t.Errorf("both limits returned %d rows", d.RowCount)
	}
	if readSample(ingest.Sampling{Rows: 2000}).SourceRows != nil {
		t.Error("expected no SourceRows when the limit exceeds the row count")
	}
	assertErrors(t, []readCase{
		{"no labels", cleanCSV, ingest.Options{Sampling: ingest.Sampling{PerClass: 1}}, "needs labels"},
		{"negative", cleanCSV, ingest.Options{Sampling: ingest.Sampling{Rows: -1}}, "above 0"},
	})
}

func TestRead_SampledImagesKeepIDs(t *testing.T) {
	t.Parallel()
	var entries []string
	for i := range 10 {
		entries = append(entries, fmt.Sprintf("%d/%d.png", i/5, i), encodeGreyPNG(8, uint8(i)))
	}
	d := mustRead(t, encodeZip(entries...), ingest.Options{Sampling: ingest.Sampling{PerClass: 2}})
	for row := range 4 {
		if from := d.SourceRows[row]; d.IDs()[row] != entries[2*from] || int(d.Array.Uint8[64*row]) != from {
			t.Errorf("row %d is %s, from %d", row, d.IDs()[row], from)
		}
	}
}
