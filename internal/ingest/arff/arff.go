// Package arff reads Weka's ARFF format.
package arff

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// StartPattern matches the start of an ARFF file: optional comment lines, then @relation.
var StartPattern = raw.LazyRegexp(`^(\s*%.*\n)*\s*(?i:@relation)`)

// attributeDeclaration is one @attribute line of the header.
type attributeDeclaration struct {
	name          string
	columnType    raw.ColumnType // TypeInferred for a numeric attribute
	sparseDefault string         // value of the attribute in a sparse row that omits it
}

// Read parses the header and the dense or sparse instances of an ARFF file.
func Read(ctx context.Context, t *raw.TextFile, opts raw.Options) (*raw.Table, error) {
	attributes, offset, err := readAttributes(t.Head)
	if err != nil {
		return nil, err
	}
	blocks, err := t.BlocksFrom(offset)
	if err != nil {
		return nil, err
	}
	var header, sparseDefaults []string
	for _, a := range attributes {
		header, sparseDefaults = append(header, a.name), append(sparseDefaults, a.sparseDefault)
	}
	names := raw.MakeColumnNames(header, len(header))
	builder := &raw.TableBuilder{TextFile: t, Decimal: raw.DecimalPoint, IsTextColumn: infer.TextColumns(opts, names), IsSparse: true}
	for i, a := range attributes {
		builder.IsTextColumn[i] = builder.IsTextColumn[i] || a.columnType.IsText()
	}
	d, err := builder.Scan(ctx, raw.SplitSpans(blocks), func(writer *raw.RowWriter, content string) error {
		return readInstances(writer, content, sparseDefaults)
	})
	if err != nil {
		return nil, err
	}
	for i, a := range attributes {
		d.Columns[i].Name = names[i]
		d.DeclareType(names[i], a.columnType)
	}
	return d, nil
}

// readAttributes parses the @attribute lines of head, and returns the byte offset of the line after @data.
func readAttributes(head string) (attributes []attributeDeclaration, offset int, err error) {
	lineNumber := 0
	for line := range strings.Lines(head) {
		lineNumber, offset = lineNumber+1, offset+len(line)
		switch keyword, rest := raw.CutField(strings.TrimSpace(line)); strings.ToLower(keyword) {
		case "@attribute":
			a, err := parseAttribute(rest)
			if err != nil {
				return nil, 0, fmt.Errorf("line %d: %w", lineNumber, err)
			}
			if attributes = append(attributes, a); len(attributes) > raw.MaxColumns {
				return nil, 0, raw.ErrTooManyColumns
			}
		case "@data":
			if attributes != nil {
				return attributes, offset, nil
			}
		}
	}
	return nil, 0, raw.NewCorruptFileError(errors.New("it has no @attribute lines followed by @data"))
}

func parseAttribute(declaration string) (attributeDeclaration, error) {
	name, rest, err := cutValue(declaration, " \t{")
	if err != nil {
		return attributeDeclaration{}, err
	}
	if rest, isNominal := strings.CutPrefix(rest, "{"); isNominal {
		levels, err := splitValues(nil, rest[:max(strings.LastIndex(rest, "}"), 0)])
		return attributeDeclaration{name: name, columnType: raw.TypeCategory, sparseDefault: strings.Clone(levels[0])}, err
	}
	switch typeName, _ := raw.CutField(strings.ToLower(rest)); typeName {
	case "numeric", "real", "integer":
		return attributeDeclaration{name: name, sparseDefault: "0"}, nil
	case "string":
		return attributeDeclaration{name: name, columnType: raw.TypeString}, nil
	case "date":
		return attributeDeclaration{name: name, columnType: raw.TypeTime}, nil
	default:
		return attributeDeclaration{}, fmt.Errorf("attribute %s has the type %s: use numeric, string, date or a list of levels", raw.Quote(name), raw.Quote(typeName))
	}
}

// readInstances parses dense rows, and sparse rows such as {1 5, 3 red}, whose omitted values come from sparseDefaults.
func readInstances(writer *raw.RowWriter, content string, sparseDefaults []string) error {
	var cells []string
	return writer.Span.ForEachLine(content, func(lineNumber int, line string) (err error) {
		switch line[0] {
		case '%':
			return nil
		case '{':
			cells = append(cells[:0], sparseDefaults...)
			err = setSparseValues(cells, line[1:])
		default:
			cells, err = splitValues(cells[:0], line)
		}
		if err != nil {
			return err
		}
		if len(cells) == len(sparseDefaults)+1 && isInstanceWeight(cells[len(sparseDefaults)]) {
			return errInstanceWeight
		}
		if len(cells) != len(sparseDefaults) {
			return fmt.Errorf("there are %d values for %d attributes: put quotes around text with commas, or copy the file again if it is truncated", len(cells), len(sparseDefaults))
		}
		// RowWriter.AddRow would skip a row in which every value is missing.
		for i, cell := range cells {
			writer.SetCell(i, cell)
		}
		writer.EndRow(lineNumber)
		return nil
	})
}

var errInstanceWeight = errors.New("the row ends in a weight, and every row counts the same here: remove the weights")

func isInstanceWeight(text string) bool { return strings.HasPrefix(text, "{") }

// splitValues appends the values of a dense row, at least one. As in Weka, the separator is a comma or a tab.
func splitValues(values []string, line string) ([]string, error) {
	for {
		value, rest, err := cutValue(line, ",%\t")
		if values = append(values, value); err != nil || rest == "" || rest[0] == '%' {
			return values, err
		}
		switch {
		case rest[0] == ',':
			line = rest[1:]
		case strings.HasSuffix(strings.TrimRight(line[:strings.LastIndex(line, rest)], " "), "\t"):
			line = rest
		default:
			return values, fmt.Errorf("%s follows a quoted value: put a comma between values", raw.Quote(rest))
		}
	}
}

func setSparseValues(cells []string, line string) error {
	for {
		if line = strings.TrimLeft(line, ", \t"); strings.HasPrefix(line, "}") {
			if isInstanceWeight(strings.TrimLeft(line[1:], ", \t")) {
				return errInstanceWeight
			}
			return nil
		}
		field, rest := raw.CutField(line)
		index, err := strconv.Atoi(field)
		if err != nil || index < 0 || index >= len(cells) {
			return fmt.Errorf("%s is not the index of one of %d attributes: write a sparse row as {0 5, 2 red}", raw.Quote(field), len(cells))
		}
		if cells[index], line, err = cutValue(rest, ",}"); err != nil {
			return err
		}
	}
}

// cutValue returns the first value of text and the remainder. An unquoted value ends at any byte in terminators. An unquoted ? is
// the missing value, and is returned as "".
func cutValue(text, terminators string) (value, rest string, err error) {
	if text = strings.TrimSpace(text); text != "" && (text[0] == '\'' || text[0] == '"') {
		return cutQuoted(text)
	}
	end := 0
	for end < len(text) && (text[end]-'0' <= 9 || strings.IndexByte(terminators, text[end]) < 0) {
		end++
	}
	if value = strings.TrimSpace(text[:end]); value == "?" {
		value = ""
	}
	return value, strings.TrimSpace(text[end:]), nil
}

func cutQuoted(text string) (value, rest string, err error) {
	var unescaped []byte
	for position := 1; position < len(text); position++ {
		char := text[position]
		if char == text[0] {
			return string(unescaped), strings.TrimSpace(text[position+1:]), nil
		}
		if char == '\\' && position+1 < len(text) {
			position++
			if char = text[position]; slices.Contains([]byte("nrt"), char) {
				char = "\n\r\t"[strings.IndexByte("nrt", char)]
			}
		}
		unescaped = append(unescaped, char)
	}
	return "", "", fmt.Errorf("%s has no closing quote: add one", raw.Quote(text))
}
