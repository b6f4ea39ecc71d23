package raw

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const encodingHint = "pass --encoding, such as --encoding windows-1252 or --encoding utf-16le, or save it as UTF-8"

// maxHeadSize is the number of leading bytes from which the format and the layout are detected.
const maxHeadSize = 8 << 20

// TextFile is non-blank UTF-8 text with LF or CRLF line endings. It is parsed in blocks, so a file that is already in that form is
// never loaded whole.
type TextFile struct {
	Source
	Budget Budget
	Head   string
	Blocks []TextBlock
}

// LookUpEncoding returns the encoding with this name. For UTF-8 it returns encoding.Nop, because the decoder would replace invalid
// bytes.
func LookUpEncoding(name string) (encoding.Encoding, error) {
	e, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	if err != nil {
		e, _ = ianaindex.IANA.Encoding(name) // for cp437 and the other DOS code pages, which HTML does not define
	}
	if e == nil {
		return nil, fmt.Errorf("--encoding %q is unknown: use a name such as windows-1252, latin1, shift_jis or utf-16le", name)
	}
	if e == unicode.UTF8 {
		return encoding.Nop, nil
	}
	return e, nil
}

// ReadText decodes s from the named encoding, normalizes its line endings and splits it into blocks.
func ReadText(ctx context.Context, s *Stream, encodingName string) (*TextFile, error) {
	e, err := LookUpEncoding(encodingName)
	if err != nil {
		return nil, err
	}
	const lowestByteOrderMark = 0xEF
	if s.uncompressed != nil && e == encoding.Nop && s.Prefix[0] < lowestByteOrderMark {
		if t, err := newTextFile(ctx, *s.uncompressed, s.Budget); !errors.Is(err, errNotNormalized) {
			return t, err
		}
	}
	content, err := s.readAll(transform.NewReader(s, unicode.BOMOverride(e.NewDecoder())))
	if err != nil {
		return nil, err
	}
	if looksBinary(content) {
		return nil, errBinaryContent
	}
	return newTextFile(ctx, NewMemorySource("", NormalizeText(content)), s.Budget)
}

var (
	errNotNormalized = errors.New("the text has NUL, or lines that end in CR alone")
	errBinaryContent = fmt.Errorf("%w; if it is text, %s", ErrUnsupportedFormat, encodingHint)
)

func newTextFile(ctx context.Context, src Source, budget Budget) (*TextFile, error) {
	if err := budget.CheckSize(float64(src.Size)); err != nil {
		return nil, err
	}
	head := make([]byte, min(src.Size, maxHeadSize))
	if err := src.ReadFullAt(head, 0); err != nil {
		return nil, err
	}
	switch {
	case looksBinary(head):
		return nil, errBinaryContent
	case len(bytes.TrimSpace(head)) == 0:
		return nil, ErrEmptyFile
	}
	blocks, err := splitBlocks(ctx, src)
	return &TextFile{src, budget, UnsafeString(head), blocks}, err
}

func looksBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), 2)], 0) >= 0 || bytes.ContainsAny(content[:min(len(content), 512)], "\x01\x02\x03\x04\x05\x06")
}

// IsNormalizedText reports whether lines end in LF or CRLF and contain no NUL, which fixed-width exports use as padding.
func IsNormalizedText(lines string) bool {
	carriageReturnCount := strings.Count(lines, "\r")
	return !strings.Contains(lines, "\x00") && (carriageReturnCount == 0 || carriageReturnCount == strings.Count(lines, "\r\n"))
}

// NormalizeText removes NUL bytes and converts line endings to LF, in place, unless content is already normalized.
func NormalizeText(content []byte) []byte {
	if IsNormalizedText(UnsafeString(content)) {
		return content
	}
	normalized, previous := content[:0], byte(0)
	for _, c := range content {
		switch {
		case c == 0:
			continue
		case c == '\r':
			normalized = append(normalized, '\n')
		case c != '\n' || previous != '\r':
			normalized = append(normalized, c)
		}
		previous = c
	}
	return normalized
}

// CutField returns what comes before and after the first run of spaces and tabs.
func CutField(text string) (field, rest string) {
	end := 0
	for end < len(text) && text[end] != ' ' && text[end] != '\t' {
		end++
	}
	next := end
	for next < len(text) && (text[next] == ' ' || text[next] == '\t') {
		next++
	}
	return text[:end], text[next:]
}
