package model

// A RowAssignment assigns a new row to its nearest prototype.
type RowAssignment struct {
	Row       int
	Prototype SelectedRow // its Row is NoPrototype for a row without values, whose Distance and Witness are NaN
	Distance  float64
	Witness   float64
}
