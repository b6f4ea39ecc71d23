package report

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/report/export"
)

// ArchiveName is the file name in the URL of the zip archive of a whole bundle.
const ArchiveName = "all.zip"

// An exportMenu lists the download links of a bundle.
type exportMenu struct {
	export.Bundle
	path, query string
}

// newExportMenu adds the HTML report to the bundle's parts. A menu writes no file, so the bundle needs no map.
func newExportMenu(bundle export.Bundle, path, query string) exportMenu {
	return exportMenu{bundle.WithReport(nil), path, query}
}

// FileURL returns the download URL of one part in one format.
func (m exportMenu) FileURL(part string, format export.Format) string {
	return fmt.Sprintf("%s/export/%s.%s%s", m.path, part, format, m.query)
}

// ArchiveURL returns the download URL of the zip archive.
func (m exportMenu) ArchiveURL() string { return m.path + "/export/" + ArchiveName + m.query }
