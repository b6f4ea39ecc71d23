package xlsx

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// cellOverhead is the size in bytes of a cell, excluding its text.
const cellOverhead = 16

// A worksheet is the cells of one sheet. Its rows omit their trailing empty cells.
type worksheet struct {
	rows           [][]string
	isString       [][]bool // for each cell, whether it is stored as a string
	width          int
	textSize       int
	uncomputedCell string // the reference of the first formula without a value
}

// escapedCharacterPattern matches the way in which a workbook writes a control character, such as _x000D_.
var escapedCharacterPattern = raw.LazyRegexp(`_x[\da-fA-F]{4}_`)

// readRichText consumes a shared or an inline string, and returns its text without phonetic annotations.
func readRichText(s *xmlScanner) string {
	var first string // most strings have one part, which needs no copy
	var others strings.Builder
	for depth := s.depth(); s.nextDescendant(depth); {
		switch {
		case s.name() != "t" || s.parentName() == "rPh":
		case first == "":
			first = s.readText()
		default:
			others.WriteString(s.readText())
		}
	}
	text := first + others.String()
	if strings.Contains(text, "_x") {
		text = escapedCharacterPattern().ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // matched as hexadecimal
			return string(rune(code))
		})
	}
	if !raw.IsNormalizedText(text) {
		return string(raw.NormalizeText([]byte(text)))
	}
	return text
}

// A storedCell is one <c> element.
type storedCell struct {
	reference, valueType, value string
	styleIndex                  int
	hasFormula, hasValue        bool
}

// readSheet decodes the first maxRowCount rows. excelize's row iterator reports neither a cell's type nor its style.
func (w *workbook) readSheet(ctx context.Context, name string, maxRowCount int) (*worksheet, error) {
	sheet, rowNumber, columnNumber := &worksheet{}, 0, 0
	return sheet, forEachElement(ctx, w.getSheetXML(name), func(s *xmlScanner) (_ bool, err error) {
		switch s.name() {
		case "row":
			declaredNumber, _ := strconv.Atoi(s.attribute("r")) // optional
			if rowNumber, columnNumber = cmp.Or(declaredNumber, rowNumber+1), 0; rowNumber > excelize.TotalRows {
				return false, raw.NewCorruptFileError(excelize.ErrMaxRows)
			}
		case "c":
			cell := readCell(s)
			if columnNumber++; cell.reference != "" {
				if columnNumber, _, err = excelize.CellNameToCoordinates(cell.reference); err != nil {
					return false, raw.NewCorruptFileError(err)
				}
			}
			err = w.addCell(sheet, rowNumber, columnNumber, cell)
		}
		return rowNumber <= maxRowCount, err
	})
}

// readCell consumes a <c> element.
func readCell(s *xmlScanner) storedCell {
	cell := storedCell{reference: s.attribute("r"), valueType: s.attribute("t")}
	if style := s.attribute("s"); style != "" {
		cell.styleIndex, _ = strconv.Atoi(style) // an invalid index selects the default style
	}
	for depth := s.depth(); s.nextDescendant(depth); {
		switch s.name() {
		case "f":
			cell.hasFormula = true
		case "v":
			cell.value, cell.hasValue = s.readText(), true
		case "is":
			cell.value, cell.hasValue = readRichText(s), true
		}
	}
	return cell
}

// addCell stores a cell at a position that counts from 1.
func (w *workbook) addCell(sheet *worksheet, rowNumber, columnNumber int, cell storedCell) error {
	if rowNumber < 1 {
		return raw.NewCorruptFileError(fmt.Errorf("cell %s is in row %d", raw.Quote(cell.reference), rowNumber))
	}
	// A formula of type str may compute the empty string.
	if cell.hasFormula && (!cell.hasValue || cell.value == "" && cell.valueType != "str") && sheet.uncomputedCell == "" {
		sheet.uncomputedCell = cmp.Or(cell.reference, fmt.Sprintf("R%dC%d", rowNumber, columnNumber))
	}
	text, isString, err := w.formatCell(cell)
	if err != nil || text == "" {
		return err
	}
	sheet.width, sheet.textSize = max(sheet.width, columnNumber), sheet.textSize+len(text)
	if err := w.budget.CheckExpansion(float64(cellOverhead*sheet.width*max(len(sheet.rows), rowNumber)+sheet.textSize), w.storedSize); err != nil {
		return err
	}
	sheet.rows, sheet.isString = extendTo(sheet.rows, rowNumber), extendTo(sheet.isString, rowNumber)
	row := rowNumber - 1
	if sheet.rows[row] == nil {
		sheet.rows[row], sheet.isString[row] = make([]string, 0, sheet.width), make([]bool, 0, sheet.width)
	}
	sheet.rows[row], sheet.isString[row] = extendTo(sheet.rows[row], columnNumber), extendTo(sheet.isString[row], columnNumber)
	sheet.rows[row][columnNumber-1], sheet.isString[row][columnNumber-1] = text, isString
	return nil
}

// formatCell returns the text of a cell, according to its type and its number format.
func (w *workbook) formatCell(cell storedCell) (text string, isString bool, err error) {
	switch {
	case cell.value == "":
		return "", false, nil
	case cell.valueType == "s":
		index, err := strconv.Atoi(strings.TrimSpace(cell.value))
		if err != nil || index < 0 || index >= len(w.sharedStrings) {
			return "", false, raw.NewCorruptFileError(fmt.Errorf("cell %s refers to shared string %s of %d", cell.reference, raw.Quote(cell.value), len(w.sharedStrings)))
		}
		return w.sharedStrings[index], true, nil
	case cell.valueType == "b":
		return strings.ToUpper(strconv.FormatBool(cell.value == "1" || cell.value == "true")), false, nil
	case cell.valueType != "" && cell.valueType != "n":
		return cell.value, true, nil
	case 0 <= cell.styleIndex && cell.styleIndex < len(w.numberFormats):
		return w.numberFormats[cell.styleIndex].formatValue(cell.value, w.is1904), false, nil
	default:
		return cell.value, false, nil
	}
}

// extendTo appends zero values until items has at least the given length.
func extendTo[T string | bool | []string | []bool](items []T, length int) []T {
	return append(items, make([]T, max(length-len(items), 0))...)
}
