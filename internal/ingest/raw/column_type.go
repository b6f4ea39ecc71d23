package raw

// A ColumnType is the type that a source declares for a column. It takes precedence over inference from the cells,
// and a role from Options takes precedence over it.
type ColumnType int

// The declared types.
const (
	TypeInferred ColumnType = iota // no declaration, or a plain number: the name and the cells determine the role
	TypeString                     // text, even if it is digits
	TypeCategory                   // a nominal, enum or dictionary type
	TypeIndex                      // a named row index
	TypeTime                       // a date, timestamp or time of day
	TypeDuration                   // the reader has converted the values to seconds
	TypeMedia                      // encoded images, audio or video
)

// IsText reports whether a column of this type holds text, even if its values are numbers.
// In such a column only the empty cell, which the reader writes for null, is missing.
func (t ColumnType) IsText() bool { return t != TypeInferred && t != TypeDuration }

// IsMissing reports whether a trimmed cell is missing in a column of this type.
func (t ColumnType) IsMissing(cell string) bool { return cell == "" || !t.IsText() && IsMissing(cell) }
