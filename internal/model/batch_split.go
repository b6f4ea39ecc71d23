package model

import (
	"slices"
	"strings"
)

// A Period is a calendar interval by which a date column is grouped.
type Period string

// The periods of a BatchSplit.
const (
	Day   Period = "day"
	Week  Period = "week"
	Month Period = "month"
)

// Periods lists every period.
var Periods = []Period{Day, Week, Month}

// A BatchSplit divides a dataset's rows into batches by the values of one column. The zero value keeps the dataset as one batch.
type BatchSplit struct {
	Column string
	Period Period // "" for one batch per level
}

// ParseBatchSplit parses "COLUMN" or "COLUMN:PERIOD". A suffix that is not a period is part of the column's name.
func ParseBatchSplit(text string) BatchSplit {
	column, suffix, found := strings.CutLast(text, ":")
	if period := Period(strings.ToLower(suffix)); found && slices.Contains(Periods, period) {
		return BatchSplit{column, period}
	}
	return BatchSplit{Column: text}
}

// String is the inverse of ParseBatchSplit.
func (s BatchSplit) String() string {
	if s.Period == "" {
		return s.Column
	}
	return s.Column + ":" + string(s.Period)
}
