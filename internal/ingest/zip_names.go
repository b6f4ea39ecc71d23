package ingest

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/zip"

	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// decodeZipNames converts the entries' names to UTF-8, in place, if the archive uses a code page. A zip does not record which one,
// so the name of an image, which becomes its identifier and label, is an error unless encodingName decodes it.
func decodeZipNames(files []*zip.File, encodingName string) error {
	// macOS writes UTF-8 names without setting the UTF-8 flag.
	if !slices.ContainsFunc(files, func(f *zip.File) bool { return !utf8.ValidString(f.Name) }) {
		return nil
	}
	codePage, err := raw.LookUpEncoding(encodingName)
	if err != nil {
		return err
	}
	decoder := codePage.NewDecoder()
	for _, f := range files {
		if !f.NonUTF8 {
			continue
		}
		name, err := decoder.String(f.Name)
		if err != nil || images.HasImageExtension(name) && strings.ContainsRune(name, utf8.RuneError) {
			return fmt.Errorf("the file name %q is not UTF-8: pass --encoding with the code page of the zip's names, "+
				"such as cp437, cp850, cp866, gbk or shift_jis", f.Name)
		}
		f.Name = name
	}
	return nil
}
