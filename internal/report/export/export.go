// Package export writes stored results as files: figures, tables, and an HTML report that the caller supplies.
package export

import (
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Format is a file format, named by its extension.
type Format string

// HTML is for the report; SVG, PNG and PDF are for figures; CSV, JSON and Parquet are for tables.
const (
	HTML    Format = "html"
	SVG     Format = "svg"
	PNG     Format = "png"
	PDF     Format = "pdf"
	CSV     Format = "csv"
	JSON    Format = "json"
	Parquet Format = "parquet"
)

// Formats lists every format.
var Formats = []Format{HTML, SVG, PNG, PDF, CSV, JSON, Parquet}

// MediaType returns the format's HTTP Content-Type.
func (f Format) MediaType() string {
	return map[Format]string{
		HTML: "text/html; charset=utf-8", SVG: "image/svg+xml", PNG: "image/png", PDF: "application/pdf",
		CSV: "text/csv; charset=utf-8", JSON: "application/json", Parquet: "application/vnd.apache.parquet",
	}[f]
}

// A Bundle lists everything that can be exported for one result. Creating it runs no queries: each file loads its data when it
// is written.
type Bundle struct {
	Name        string // the directory name, such as "run-3"
	Parts       []Part
	LoadScatter ScatterLoader // nil if the bundle is only listed, and never written
}

// A Part is one figure, table or report, with the formats that it supports.
type Part struct {
	Name    string // the base name of its files, such as "gallery"
	Title   string
	Formats []Format
	write   func(io.Writer, Format) error
}

// A File is a part in one format.
type File struct {
	Part   Part
	Format Format
}

// Name returns the file's name, such as "gallery.pdf".
func (f File) Name() string { return f.Part.Name + "." + string(f.Format) }

// Write writes the file's content.
func (f File) Write(w io.Writer) error { return f.Part.write(w, f.Format) }

// WithReport returns the bundle with a report as its first part.
func (b Bundle) WithReport(write func(io.Writer) error) Bundle {
	report := Part{"report", "Report", []Format{HTML}, func(w io.Writer, _ Format) error { return write(w) }}
	b.Parts = append([]Part{report}, b.Parts...)
	return b
}

func (b *Bundle) addFigure(name, title string, draw func() (figure.Figure, error)) {
	draw = sync.OnceValues(draw)
	b.Parts = append(b.Parts, Part{name, title, []Format{SVG, PNG, PDF}, func(w io.Writer, format Format) error {
		f, err := draw()
		if err != nil {
			return err
		}
		return map[Format]func(io.Writer) error{SVG: f.WriteSVG, PNG: f.WritePNG, PDF: f.WritePDF}[format](w)
	}})
}

func (b *Bundle) addTable(name, title string, t batchedTable) {
	b.Parts = append(b.Parts, Part{name, title, []Format{CSV, JSON, Parquet}, func(w io.Writer, format Format) error {
		return map[Format]func(io.Writer) error{CSV: t.writeCSV, JSON: t.writeJSON, Parquet: t.writeParquet}[format](w)
	}})
}

// Select returns the files for the named parts, in each of formats that the part supports. Empty names selects every part.
// Empty formats selects every format for a figure, and CSV for a table.
func (b Bundle) Select(names []string, formats []Format) ([]File, error) {
	partNames := slice.Map(b.Parts, func(p Part) string { return p.Name })
	for _, name := range names {
		if !slices.Contains(partNames, name) {
			return nil, fmt.Errorf("%s has no part %q: choose from %s", b.Name, name, model.JoinNames(partNames))
		}
	}
	for _, format := range formats {
		if !slices.Contains(Formats, format) {
			return nil, fmt.Errorf("unknown format %q: choose from %s", format, model.JoinNames(Formats))
		}
	}
	if len(formats) == 0 {
		formats = []Format{HTML, SVG, PNG, PDF, CSV}
	}
	var files []File
	for _, part := range b.Parts {
		isRequested := slices.Contains(names, part.Name)
		supported := slice.Filter(part.Formats, func(f Format) bool { return slices.Contains(formats, f) })
		if isRequested && len(supported) == 0 {
			return nil, fmt.Errorf("the part %s cannot be %s: choose from %s", part.Name, model.JoinNames(formats), model.JoinNames(part.Formats))
		}
		if isRequested || len(names) == 0 {
			files = append(files, slice.Map(supported, func(f Format) File { return File{part, f} })...)
		}
	}
	return files, nil
}
