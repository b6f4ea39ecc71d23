package xlsx

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2"
	xmllexer "github.com/tdewolff/parse/v2/xml"
	"golang.org/x/net/html/charset"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// An xmlScanner visits the elements of a document in order. Unlike encoding/xml's decoder, it allocates nothing for a token.
// After an error it finds no more elements.
type xmlScanner struct {
	lexer         *xmllexer.Lexer
	err           error    // io.EOF at the end of the document
	openTags      []string // qualified names, from the root to the current element
	attributes    []xmlAttribute
	isSelfClosing bool   // the current element has no end tag
	text          []byte // the character data since the last start tag
}

type xmlAttribute struct{ name, quotedValue string }

var xmlEncodingPattern = raw.LazyRegexp(`^<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// forEachElement calls visit at the start of each element, except those that visit itself consumes, until it returns false.
func forEachElement(ctx context.Context, markup []byte, visit func(s *xmlScanner) (bool, error)) error {
	markup, err := convertToUTF8(markup)
	if err != nil {
		return raw.NewCorruptFileError(err)
	}
	input := parse.NewInputBytes(markup) // overwrites the byte after markup with a terminator, if markup has the capacity
	defer input.Restore()
	s := &xmlScanner{lexer: xmllexer.NewLexer(input)}
	for shouldContinue := true; shouldContinue && s.nextDescendant(0); {
		if shouldContinue, err = visit(s); s.err == nil && err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	if s.err != nil && !errors.Is(s.err, io.EOF) {
		return raw.NewCorruptFileError(s.err)
	}
	return nil
}

// convertToUTF8 decodes markup from the encoding that its XML declaration names.
func convertToUTF8(markup []byte) ([]byte, error) {
	if match := xmlEncodingPattern().FindSubmatch(markup); match != nil && !bytes.EqualFold(match[1], []byte("utf-8")) {
		decoded, err := charset.NewReaderLabel(string(match[1]), bytes.NewReader(markup))
		if err != nil {
			return nil, err
		}
		return io.ReadAll(decoded)
	}
	if !utf8.Valid(markup) {
		return nil, errors.New("its XML is not valid UTF-8")
	}
	return markup, nil
}

// depth returns the number of open elements, including the current one.
func (s *xmlScanner) depth() int { return len(s.openTags) }

// name returns the current element's name, without its namespace prefix.
func (s *xmlScanner) name() string { return trimNamespace(s.openTags[s.depth()-1]) }

// parentName is name for the current element's parent.
func (s *xmlScanner) parentName() string { return trimNamespace(s.openTags[s.depth()-2]) }

func trimNamespace(name string) string { return name[strings.LastIndexByte(name, ':')+1:] }

// attribute returns an attribute of the current element, or "". It does not expand character references.
func (s *xmlScanner) attribute(name string) string {
	for _, a := range s.attributes {
		if a.name == name && len(a.quotedValue) >= 2 {
			return a.quotedValue[1 : len(a.quotedValue)-1]
		}
	}
	return ""
}

// nextDescendant advances to the next start tag inside the open element at depth. It returns false when that element ends.
func (s *xmlScanner) nextDescendant(depth int) bool {
	if s.isSelfClosing {
		s.isSelfClosing, s.openTags = false, s.openTags[:s.depth()-1]
	}
	for s.err == nil && s.depth() >= depth {
		switch token, _ := s.lexer.Next(); token {
		case xmllexer.StartTagToken:
			s.openTags, s.attributes, s.text = append(s.openTags, raw.UnsafeString(s.lexer.Text())), s.attributes[:0], s.text[:0]
		case xmllexer.AttributeToken:
			s.attributes = append(s.attributes, xmlAttribute{raw.UnsafeString(s.lexer.Text()), raw.UnsafeString(s.lexer.AttrVal())})
		case xmllexer.StartTagCloseToken, xmllexer.StartTagCloseVoidToken:
			s.isSelfClosing = token == xmllexer.StartTagCloseVoidToken
			return s.depth() > 0
		case xmllexer.EndTagToken:
			s.closeElement(raw.UnsafeString(s.lexer.Text()))
		case xmllexer.TextToken:
			s.appendText(s.lexer.Text())
		case xmllexer.CDATAToken:
			s.text = append(s.text, s.lexer.Text()...)
		case xmllexer.ErrorToken:
			if s.err = s.lexer.Err(); errors.Is(s.err, io.EOF) && s.depth() > 0 {
				s.err = io.ErrUnexpectedEOF
			}
		default: // comments and declarations
		}
	}
	return false
}

func (s *xmlScanner) closeElement(tag string) {
	if s.depth() == 0 || s.openTags[s.depth()-1] != tag {
		s.err = fmt.Errorf("its XML has the end tag %s without a matching start tag", raw.Quote(tag))
		return
	}
	s.openTags = s.openTags[:s.depth()-1]
}

// appendText appends character data to s.text. encoding/xml expands its references and normalizes its line endings, if it has any.
func (s *xmlScanner) appendText(text []byte) {
	if bytes.IndexByte(text, '&') >= 0 || bytes.IndexByte(text, '\r') >= 0 {
		var token xml.Token
		token, s.err = xml.NewDecoder(bytes.NewReader(text)).RawToken()
		text, _ = token.(xml.CharData)
	}
	s.text = append(s.text, text...)
}

// readText consumes the current element, which has no children, and returns its character data.
func (s *xmlScanner) readText() string {
	for depth := s.depth(); s.nextDescendant(depth); {
		continue
	}
	return string(s.text)
}
