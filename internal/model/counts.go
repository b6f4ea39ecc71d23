package model

import "github.com/mmdcritic/mmdcritic/internal/dataset"

// CountSelections returns the total number of prototypes and of criticisms that the settings request on data.
func (s Settings) CountSelections(data dataset.Summary) (prototypes, criticisms int) {
	if !s.PerLabel {
		return s.PrototypeCount, s.CriticismCount
	}
	for _, size := range ClassSizes(data) {
		p, c := s.ClampCounts(size)
		prototypes, criticisms = prototypes+p, criticisms+c
	}
	return prototypes, criticisms
}

// ClampCounts limits the requested counts to a total of rowCount, giving priority to prototypes.
func (s Settings) ClampCounts(rowCount int) (prototypes, criticisms int) {
	prototypes = min(s.PrototypeCount, rowCount)
	return prototypes, min(s.CriticismCount, rowCount-prototypes)
}

// ClassSizes returns the row count of each class. Unlabelled rows form one more class.
func ClassSizes(data dataset.Summary) (sizes []int) {
	unlabelled := data.RowCount
	for _, class := range data.Classes {
		sizes, unlabelled = append(sizes, class.RowCount), unlabelled-class.RowCount
	}
	if unlabelled > 0 {
		sizes = append(sizes, unlabelled)
	}
	return sizes
}
