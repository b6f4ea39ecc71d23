package model

// A ConfusionCell counts the rows with one actual class and one predicted class.
type ConfusionCell struct {
	Actual    string `json:"truth"`
	Predicted string `json:"answer"` // "" if the rows' prototype has no label or prediction
	RowCount  int    `json:"rows"`
}
